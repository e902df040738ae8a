package dev.cathode.timeline;

import java.time.Instant;

/** One picture of the filmstrip: all that the window in use showed at that time. */
@SuppressWarnings("ArrayRecordComponent") // Pictures are large and never compared.
public record Still(Instant time, byte[] jpeg) implements Entry {}
