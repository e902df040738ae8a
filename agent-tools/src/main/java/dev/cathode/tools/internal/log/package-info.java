/** The operation log, and the JUnit test that is made from it. */
@NullMarked
package dev.cathode.tools.internal.log;

import org.jspecify.annotations.NullMarked;
