package dev.cathode.page;

/** A point, in CSS pixels. */
public record Point(double x, double y) {}
