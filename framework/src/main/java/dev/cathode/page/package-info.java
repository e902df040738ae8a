/** Windows, frames and locators: finding elements, acting on them and asserting on them. */
@NullMarked
package dev.cathode.page;

import org.jspecify.annotations.NullMarked;
