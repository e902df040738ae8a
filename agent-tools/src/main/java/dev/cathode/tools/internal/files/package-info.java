/** The tools' own folder, and the notes in it. */
@NullMarked
package dev.cathode.tools.internal.files;

import org.jspecify.annotations.NullMarked;
