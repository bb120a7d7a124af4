package org.tercet.scheme;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.testing.Outside;
import org.tercet.tuned.edwards.BatchEngineChecks;

/** The batches on the scalar code. {@code Lanes25519Test} runs the same checks on lanes. */
@Tag("slow")
class Batches25519Test {
    private final Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(new byte[32]);

    @Test
    void everySizeMatchesTheSingleCallsWithABadItemInEveryPosition() {
        Checks25519 checks = new Checks25519(true);
        checks.sizes(IntStream.rangeClosed(0, 70).toArray());
        checks.sizes(129);
        checks.verifyAndAgree(9, i -> true);
    }

    @Test
    void awkwardPointsAndScalars() {
        new Checks25519(true).mixedOrder(0, 1, 2, 3, 4, 5, 6, 7);
        BatchEngineChecks.all(1);
    }

    @Test
    void publishedVectors() throws IOException {
        Checks25519.publishedVectors(
                Outside.file("vectors/rfc/rfc8032-ed25519.tsv"), Outside.file("vectors/rfc/rfc7748-x25519.tsv"));
    }

    /** The list hands out one array, and changes it for each item, while the earlier ones still wait for their R. */
    @Test
    void anArrayThatChangesIsSignedAsItWasWhenItsNonceWasMade() {
        byte[] buffer = new byte[1];
        List<byte[]> messages = new AbstractList<>() {
            @Override
            public byte[] get(int i) {
                buffer[0] = (byte) i;
                return buffer;
            }

            @Override
            public int size() {
                return 9;
            }
        };
        List<Outcome<byte[]>> signatures = Ed25519.signAll(nCopies(9, key), messages);
        for (int i = 0; i < 9; i++) {
            assertThat(signatures.get(i).get()).isEqualTo(key.sign(new byte[] {(byte) i}));
        }
    }

    @Test
    void longMessagesKeepTheirPlacesAmongShortOnes() {
        List<byte[]> messages = IntStream.of(16385, 0, 16384, (1 << 24) + 1, 7)
                .mapToObj(byte[]::new)
                .toList();
        for (int size : new int[] {1, 5}) {
            List<Outcome<byte[]>> signatures = Ed25519.signAll(nCopies(size, key), messages.subList(0, size));
            for (int i = 0; i < size; i++) {
                assertThat(signatures.get(i).get()).isEqualTo(key.sign(messages.get(i)));
            }
        }
    }

    @Test
    void aKeyThatRepeatsGetsItsTableAndStillRefusesForgeries() {
        Ed25519PrivateKey often = Ed25519PrivateKey.generate();
        byte[] message = {1};
        byte[] signature = often.sign(message);
        // Other tests may have filled all 32 slots of the shared cache, each to its highest count of 128.
        int uses = 32 * 128 + 200;
        List<byte[]> messages = IntStream.range(0, uses)
                .mapToObj(i -> new byte[] {(byte) (i % 2)})
                .toList();
        assertThat(Ed25519.verifyAll(nCopies(uses, often.publicKey()), messages, nCopies(uses, signature)))
                .isEqualTo(messages.stream().map(m -> Arrays.equals(m, message)).toList());
        assertThat(BatchEngineChecks.usesATable(often.publicKey(), signature)).isTrue();
        assertThat(BatchEngineChecks.usesATable(Ed25519PrivateKey.generate().publicKey(), signature))
                .isFalse();
    }

    @Test
    void agreeingLeavesTheKeysAsTheyWere() {
        X25519PrivateKey own = X25519PrivateKey.generate();
        var peer = X25519PrivateKey.generate().publicKey();
        byte[] before = own.agree(peer);
        assertThat(X25519.agreeAll(nCopies(130, own), nCopies(130, peer)))
                .allSatisfy(secret -> assertThat(secret.get()).isEqualTo(before));
        assertThat(own.agree(peer)).isEqualTo(before);
    }

    @Test
    void listsMustHaveOneLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> Ed25519.signAll(List.of(key), List.of()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ed25519.verifyAll(List.of(key.publicKey()), List.of(new byte[0]), List.of()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> X25519.agreeAll(List.of(X25519PrivateKey.generate()), List.of()));
    }
}
