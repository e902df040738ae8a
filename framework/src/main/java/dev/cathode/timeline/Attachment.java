package dev.cathode.timeline;

import java.time.Instant;

/**
 * A file for the reports.
 *
 * @param mediaType such as {@code image/png} or {@code text/plain}
 */
@SuppressWarnings("ArrayRecordComponent") // Pictures are large and never compared.
public record Attachment(Instant time, String name, String mediaType, byte[] content)
    implements Entry {}
