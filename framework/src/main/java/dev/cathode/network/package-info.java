/** Observes, stubs and aborts the requests that an app's windows make. */
@NullMarked
package dev.cathode.network;

import org.jspecify.annotations.NullMarked;
