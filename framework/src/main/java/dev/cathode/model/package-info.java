/** A language model on loopback that answers from a script or a recording. */
@NullMarked
package dev.cathode.model;

import org.jspecify.annotations.NullMarked;
