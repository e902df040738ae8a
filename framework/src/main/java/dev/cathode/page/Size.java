package dev.cathode.page;

/** A width and a height, in CSS pixels. */
public record Size(int width, int height) {}
