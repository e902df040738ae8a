/** The exceptions that every part of Cathode throws. */
@NullMarked
package dev.cathode;

import org.jspecify.annotations.NullMarked;
