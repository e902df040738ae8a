/** Finds the editor to test in, and downloads VS Code where it is missing. */
@NullMarked
package dev.cathode.vscode.internal.install;

import org.jspecify.annotations.NullMarked;
