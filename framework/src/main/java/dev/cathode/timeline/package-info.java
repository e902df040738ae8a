/** The one record of what happened in an app, of which every report is a rendering. */
@NullMarked
package dev.cathode.timeline;

import org.jspecify.annotations.NullMarked;
