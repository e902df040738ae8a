/**
 * Renders the timeline as reports: Markdown, JSON and HTML for each test and for the run. The
 * records here are the JSON files' content.
 */
@NullMarked
package dev.cathode.report;

import org.jspecify.annotations.NullMarked;
