/** Launches an Electron app or attaches to one, and reaches its windows and its main process. */
@NullMarked
package dev.cathode.app;

import org.jspecify.annotations.NullMarked;
