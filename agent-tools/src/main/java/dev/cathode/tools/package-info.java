/** Cathode's driver as a set of tools that an agent or a script can call by name. */
@NullMarked
package dev.cathode.tools;

import org.jspecify.annotations.NullMarked;
