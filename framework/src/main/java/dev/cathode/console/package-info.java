/** What an app's windows and its main process logged, threw, or died of. */
@NullMarked
package dev.cathode.console;

import org.jspecify.annotations.NullMarked;
