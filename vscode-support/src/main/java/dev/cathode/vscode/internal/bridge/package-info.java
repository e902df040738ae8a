/**
 * The bridge: an extension that runs Cathode's requests against the vscode API, and its Java end.
 */
@NullMarked
package dev.cathode.vscode.internal.bridge;

import org.jspecify.annotations.NullMarked;
