package org.tercet.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Decodes UTF-8 that arrives in pieces, which may cut a character in two. Not thread-safe. */
public final class Utf8Decoder {
    private final CharsetDecoder decoder;
    private ByteBuffer rest = ByteBuffer.allocate(0);

    public Utf8Decoder(CodingErrorAction onMalformedInput) {
        decoder = StandardCharsets.UTF_8.newDecoder().onMalformedInput(onMalformedInput);
    }

    /** Returns the characters that these bytes complete. */
    public String decode(byte[] bytes, int offset, int length) throws CharacterCodingException {
        rest = ByteBuffer.allocate(rest.remaining() + length)
                .put(rest)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(rest.remaining());
        CoderResult result = decoder.decode(rest, text, false);
        if (result.isError()) {
            result.throwException();
        }
        return text.flip().toString();
    }

    /** Whether the bytes so far end inside a character. */
    public boolean isMidCharacter() {
        return rest.hasRemaining();
    }
}
