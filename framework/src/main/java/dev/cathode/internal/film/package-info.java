/** Films the window in use, for a test's filmstrip and video. */
@NullMarked
package dev.cathode.internal.film;

import org.jspecify.annotations.NullMarked;
