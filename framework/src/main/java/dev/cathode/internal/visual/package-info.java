/** Compares screenshots with their baselines. */
@NullMarked
package dev.cathode.internal.visual;

import org.jspecify.annotations.NullMarked;
