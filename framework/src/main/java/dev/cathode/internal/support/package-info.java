/** Small pieces that have no knowledge of apps: JSON, deadlines, resources, threads. */
@NullMarked
package dev.cathode.internal.support;

import org.jspecify.annotations.NullMarked;
