/** Private copies of workspaces and profiles, and putting them back as they were. */
@NullMarked
package dev.cathode.vscode.internal.files;

import org.jspecify.annotations.NullMarked;
