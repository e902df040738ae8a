/** What the statements of {@code cathode run} must be able to reach. */
@NullMarked
package dev.cathode.cli.internal;

import org.jspecify.annotations.NullMarked;
