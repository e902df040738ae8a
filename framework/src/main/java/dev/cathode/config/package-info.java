/** The settings that Cathode has, and where their values come from. */
@NullMarked
package dev.cathode.config;

import org.jspecify.annotations.NullMarked;
