/** Interleaved timing, and the tables that show it. */
@NullMarked
package cathode.benchmark.measure;

import org.jspecify.annotations.NullMarked;
