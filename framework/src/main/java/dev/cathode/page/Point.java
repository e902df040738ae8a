package dev.cathode.page;

/** A point, in CSS pixels. */
record Point(double x, double y) {}
