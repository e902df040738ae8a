/** Tracks an app's windows, frames and contexts from protocol events. */
@NullMarked
package dev.cathode.internal.driver;

import org.jspecify.annotations.NullMarked;
