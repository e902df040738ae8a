/** The parts of VS Code's window, each reached from an accessor of the workbench. */
@NullMarked
package dev.cathode.vscode.parts;

import org.jspecify.annotations.NullMarked;
