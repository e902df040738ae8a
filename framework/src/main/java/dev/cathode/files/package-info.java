/**
 * What an app or an agent did to a folder: the files created, changed and deleted, and the diff.
 */
@NullMarked
package dev.cathode.files;

import org.jspecify.annotations.NullMarked;
