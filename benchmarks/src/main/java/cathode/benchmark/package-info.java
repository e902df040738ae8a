/** The benchmark. It stands outside Cathode's packages, as a user's code does. */
@NullMarked
package cathode.benchmark;

import org.jspecify.annotations.NullMarked;
