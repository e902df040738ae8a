package dev.cathode.report;

import org.jspecify.annotations.Nullable;

/**
 * One run of a test, as the run's report lists it.
 *
 * @param folder that of its own report, relative to the run's, with slashes
 */
public record Attempt(
    String folder,
    Status status,
    String startedAt,
    long elapsedMs,
    @Nullable String app,
    @Nullable Trial trial,
    @Nullable Category category,
    @Nullable String error,
    @Nullable Source source) {}
