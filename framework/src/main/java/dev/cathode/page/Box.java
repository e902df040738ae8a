package dev.cathode.page;

/** A rectangle in the window, in CSS pixels from the top left corner of its viewport. */
public record Box(double x, double y, double width, double height) {}
