package dev.cathode.report;

/**
 * One of several runs of a test whose results vary.
 *
 * @param number counted from 1
 * @param runs how many there are
 * @param required how many of them must pass
 */
public record Trial(int number, int runs, int required) {}
