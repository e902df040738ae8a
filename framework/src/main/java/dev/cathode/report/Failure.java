package dev.cathode.report;

import org.jspecify.annotations.Nullable;

/**
 * Why a test failed.
 *
 * @param atMs when its evidence was taken, from the test's start
 * @param type the class of what was thrown
 * @param source the innermost line of test code in the stack
 */
public record Failure(
    long atMs,
    Category category,
    String type,
    String message,
    @Nullable String expected,
    @Nullable String actual,
    @Nullable Source source,
    String stack) {}
