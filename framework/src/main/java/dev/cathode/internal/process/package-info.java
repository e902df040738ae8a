/** Starts processes, and sees to it that neither they nor their files outlive their use. */
@NullMarked
package dev.cathode.internal.process;

import org.jspecify.annotations.NullMarked;
