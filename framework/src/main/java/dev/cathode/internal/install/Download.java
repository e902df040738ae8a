package dev.cathode.internal.install;

import java.net.URI;

/**
 * An archive to fetch.
 *
 * @param title what progress lines call it
 * @param sha256 its published checksum, in hexadecimal
 */
public record Download(String title, URI address, String sha256, Archive format) {}
