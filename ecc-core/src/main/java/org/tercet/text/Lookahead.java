package org.tercet.text;

import java.io.IOException;
import java.io.Reader;

/** A reader that can be looked into, a bounded way ahead. */
final class Lookahead {
    static final int END = -1;

    private static final int BUFFER_SIZE = 8192;

    private final Reader in;
    private final char[] buffer = new char[BUFFER_SIZE];
    private int position;
    private int limit;
    private long discarded;
    private long discardedLines;
    private boolean ended;

    Lookahead(Reader in) {
        this.in = in;
    }

    int peek() throws IOException {
        return peek(0);
    }

    int peek(int distance) throws IOException {
        return position + distance < limit || fill(distance + 1) ? buffer[position + distance] : END;
    }

    int read() throws IOException {
        return position < limit || fill(1) ? buffer[position++] : END;
    }

    /** Passes over characters that have been looked at. */
    void skip(int count) {
        position += count;
    }

    /** Passes over {@code expected} if it comes next. */
    boolean skip(String expected) throws IOException {
        for (int i = 0; i < expected.length(); i++) {
            if (peek(i) != expected.charAt(i)) {
                return false;
            }
        }
        skip(expected.length());
        return true;
    }

    /** The next {@code count} characters, or all that are left. */
    String preview(int count) throws IOException {
        int available = fill(count) ? count : limit - position;
        return new String(buffer, position, available);
    }

    /** Moves a run of characters that are marked in {@code wanted}, as far as they are at hand, and counts them. */
    int readRun(boolean[] wanted, char[] target, int offset, int maxLength) {
        int stop = position + Math.min(maxLength, limit - position);
        int end = position;
        while (end < stop && buffer[end] < wanted.length && wanted[buffer[end]]) {
            end++;
        }
        int count = end - position;
        System.arraycopy(buffer, position, target, offset, count);
        position = end;
        return count;
    }

    /** Whether a character can be had without waiting for the source. */
    boolean hasBuffered() {
        return position < limit;
    }

    long charactersRead() {
        return discarded + position;
    }

    long lineNumber() {
        return discardedLines + linesInBuffer() + 1;
    }

    private boolean fill(int needed) throws IOException {
        if (position + needed > buffer.length) {
            discarded += position;
            discardedLines += linesInBuffer();
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
        }
        while (!ended && limit - position < needed) {
            int count = in.read(buffer, limit, buffer.length - limit);
            ended = count < 0;
            limit += Math.max(count, 0);
        }
        return limit - position >= needed;
    }

    private int linesInBuffer() {
        int lines = 0;
        for (int i = 0; i < position; i++) {
            lines += buffer[i] == '\n' ? 1 : 0;
        }
        return lines;
    }
}
