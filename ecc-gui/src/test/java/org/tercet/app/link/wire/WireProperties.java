package org.tercet.app.link.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import org.tercet.InvalidInputException;

/** What holds for any bytes at all: they are refused cleanly, or they are the one encoding of what they decode to. */
final class WireProperties {
    private WireProperties() {}

    static boolean checkFrame(byte[] bytes) {
        Frame frame;
        try {
            frame = Frame.decode(bytes);
        } catch (InvalidInputException e) {
            return false;
        }
        assertThat(frame.encode()).isEqualTo(bytes);
        assertThat(frame.number()).isNotNegative();
        assertThat(frame.body().length).isLessThanOrEqualTo(Frame.MAX_BODY_BYTES);
        return true;
    }

    static boolean checkHello(byte[] bytes) throws IOException {
        Hello hello;
        try {
            hello = Hello.read(new ByteArrayInputStream(bytes));
        } catch (InvalidInputException | EOFException e) {
            return false;
        }
        assertThat(hello.curve().chars().allMatch(c -> c > ' ' && c < 0x7f)).isTrue();
        if (hello.version() == Hello.VERSION) {
            assertThat(bytes).startsWith(hello.encode());
        }
        return true;
    }
}
