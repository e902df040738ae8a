/** Cathode, Playwright, Selenium and the bare protocol on one Electron app. */
@NullMarked
package cathode.benchmark.electron;

import org.jspecify.annotations.NullMarked;
