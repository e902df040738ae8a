/** Runs Cathode's JavaScript modules, and the user's scripts, in a page or the main process. */
@NullMarked
package dev.cathode.internal.script;

import org.jspecify.annotations.NullMarked;
