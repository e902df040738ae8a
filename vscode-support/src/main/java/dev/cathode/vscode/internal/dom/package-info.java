/** The one table of selectors for VS Code's own DOM. */
@NullMarked
package dev.cathode.vscode.internal.dom;

import org.jspecify.annotations.NullMarked;
