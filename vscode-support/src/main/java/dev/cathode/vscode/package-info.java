/** Launches VS Code with the extension under test, and drives its workbench and webviews. */
@NullMarked
package dev.cathode.vscode;

import org.jspecify.annotations.NullMarked;
