/** Remembers a folder's files, and finds and spells out what has changed since. */
@NullMarked
package dev.cathode.internal.files;

import org.jspecify.annotations.NullMarked;
