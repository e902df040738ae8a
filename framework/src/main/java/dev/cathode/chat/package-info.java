/** Drives an AI agent's chat UI, captures its turns, and asserts on them. */
@NullMarked
package dev.cathode.chat;

import org.jspecify.annotations.NullMarked;
