/** The {@code cathode} command, with its MCP server. */
@NullMarked
package dev.cathode.cli;

import org.jspecify.annotations.NullMarked;
