/** Folders that runs write into, where only what an earlier run wrote is ever deleted. */
@NullMarked
package dev.cathode.internal.output;

import org.jspecify.annotations.NullMarked;
