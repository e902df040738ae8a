/** Starts a desktop editor, or code-server with a window that shows it. */
@NullMarked
package dev.cathode.vscode.internal.launch;

import org.jspecify.annotations.NullMarked;
