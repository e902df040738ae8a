/** The private profile that an editor starts on: its settings, extensions and language packs. */
@NullMarked
package dev.cathode.vscode.internal.profile;

import org.jspecify.annotations.NullMarked;
