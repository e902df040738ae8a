/** The protocol client: two transports, one connection for each app, flat sessions. */
@NullMarked
package dev.cathode.internal.protocol;

import org.jspecify.annotations.NullMarked;
