/**
 * What the workbench's parts are built on: the page, the bridge and the selectors of one window.
 */
@NullMarked
package dev.cathode.vscode.internal.window;

import org.jspecify.annotations.NullMarked;
