/** Finds runtimes, and downloads into the cache those that are missing. */
@NullMarked
package dev.cathode.internal.install;

import org.jspecify.annotations.NullMarked;
