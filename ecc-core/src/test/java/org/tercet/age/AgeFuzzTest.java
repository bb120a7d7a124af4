package org.tercet.age;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.testing.Mangling;

/** Whatever the bytes, only our exceptions come out, and nothing decrypts but what was encrypted. */
@Tag("jazzer")
class AgeFuzzTest {
    private static final byte[] CONTENT = Messages.content(20);

    static Stream<Arguments> seeds() {
        Recipient x25519 = Recipient.parse(Messages.AGE_PUBLIC);
        Encryptor both = Age.encryptor(List.of(x25519, Recipient.of(Messages.KEY.publicKey())));
        String armored = Messages.text(Messages.ENCRYPTOR.armored().encrypt(CONTENT));
        Stream<byte[]> mangled = Stream.of(Mangling.values()).map(each -> Messages.bytes(each.apply(armored)));
        Stream<byte[]> clean = Stream.of(
                both.encrypt(CONTENT),
                Age.encryptor(List.of(x25519)).encrypt(CONTENT),
                Messages.bytes(armored),
                Messages.bytes(Messages.AGE_PUBLIC));
        return Stream.concat(clean, mangled).map(seed -> Arguments.of((Object) seed));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "2m")
    void messages(byte[] message) {
        if (message == null) {
            return;
        }
        try {
            assertThat(Messages.DECRYPTOR.decrypt(message)).isEqualTo(CONTENT);
        } catch (InvalidInputException | DecryptionException refused) {
            assertThat(refused.getMessage()).doesNotContain("\n");
        }
    }

    /** Without curve arithmetic in the way, this gets through many more headers. Each has exactly one spelling. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "2m")
    void headers(byte[] message) throws IOException {
        if (message == null) {
            return;
        }
        Header header;
        try {
            header = HeaderParser.parse(new ByteArrayInputStream(message));
        } catch (InvalidInputException | DecryptionException refused) {
            return;
        }
        byte[] again = Header.encode(header.stanzas(), new byte[16]);
        int beforeMac = again.length - 44;
        assertThat(Arrays.copyOf(message, beforeMac)).isEqualTo(Arrays.copyOf(again, beforeMac));
    }
}
