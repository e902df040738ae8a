/** Raw access to the Chrome DevTools Protocol. */
@NullMarked
package dev.cathode.cdp;

import org.jspecify.annotations.NullMarked;
