/** The one retry loop, and the signal that wakes it. */
@NullMarked
package dev.cathode.internal.wait;

import org.jspecify.annotations.NullMarked;
