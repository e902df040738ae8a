/**
 * The annotations and the extension that give a JUnit test its app, its handles and its reports.
 */
@NullMarked
package dev.cathode.junit;

import org.jspecify.annotations.NullMarked;
