package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.hpke.HPKE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;

class HpkeX25519Test {
    private static final Hpke HPKE_25519 = Hpke.onX25519();
    private static final X25519PrivateKey KEY = X25519PrivateKey.generate();
    private static final X25519PublicKey SMALL_ORDER = X25519PublicKey.decode(new byte[32]);
    private static final byte[] INFO = {1};
    private static final byte[] HEADER = {2};
    private static final byte[] TEXT = {3, 4};

    @ParameterizedTest
    @EnumSource
    void bouncyCastleAndOurBatchesOpenEachOthersMessages(Hpke.Aead aead) throws Exception {
        Hpke ours = HPKE_25519.withAead(aead);
        HPKE theirs = new HPKE(HPKE.mode_base, HPKE.kem_X25519_SHA256, HPKE.kdf_HKDF_SHA256, (short) aead.id);
        int count = 9;
        List<X25519PrivateKey> keys =
                Stream.generate(X25519PrivateKey::generate).limit(count).toList();
        List<byte[]> infos = Collections.nCopies(count, INFO);
        List<byte[]> headers = Collections.nCopies(count, HEADER);
        List<Outcome<byte[]>> sealed = ours.sealAll(
                keys.stream().map(X25519PrivateKey::publicKey).toList(),
                infos,
                headers,
                Collections.nCopies(count, TEXT));
        List<byte[]> replies = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            AsymmetricCipherKeyPair pair = theirs.deserializePrivateKey(
                    keys.get(i).toBytes(), keys.get(i).publicKey().encode());
            byte[] message = sealed.get(i).get();
            assertThat(theirs.setupBaseR(Arrays.copyOf(message, 32), pair, INFO)
                            .open(HEADER, Arrays.copyOfRange(message, 32, message.length)))
                    .isEqualTo(TEXT);
            var sender = theirs.setupBaseS(pair.getPublic(), INFO);
            replies.add(Bytes.concat(sender.getEncapsulation(), sender.seal(HEADER, TEXT)));
        }
        assertThat(ours.openAll(keys, infos, headers, replies))
                .hasSize(count)
                .allSatisfy(opened -> assertThat(opened.get()).isEqualTo(TEXT));
        assertThat(ours.open(keys.get(0), INFO, HEADER, replies.get(0))).isEqualTo(TEXT);
    }

    @Test
    void smallOrderIsRefusedInEveryPlace() {
        byte[] encapsulation = HPKE_25519.sender(KEY.publicKey(), INFO).encapsulation();
        for (Runnable call : List.<Runnable>of(
                () -> HPKE_25519.seal(SMALL_ORDER, TEXT),
                () -> HPKE_25519.receiver(KEY, SMALL_ORDER.encode(), INFO),
                () -> HPKE_25519.receiver(KEY, encapsulation, INFO, SMALL_ORDER))) {
            assertThatThrownBy(call::run)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("small order");
        }
        assertThatThrownBy(() -> HPKE_25519.open(KEY, new byte[50]))
                .isInstanceOf(DecryptionException.class)
                .hasMessageContaining("small order");
    }

    @Test
    void aBadItemFailsAlone() {
        List<AnyPublicKey> recipients =
                List.of(SMALL_ORDER, Ed25519PrivateKey.generate().publicKey(), KEY.publicKey());
        List<Outcome<byte[]>> sealed = HPKE_25519.sealAll(recipients, Collections.nCopies(3, TEXT));
        assertThat(sealed).map(Outcome::isSuccess).containsExactly(false, false, true);
        List<Outcome<byte[]>> opened = HPKE_25519.openAll(
                Collections.nCopies(3, KEY),
                List.of(new byte[50], new byte[31], sealed.get(2).get()));
        assertThat(opened.subList(0, 2))
                .allSatisfy(item -> assertThat(item.failure()).containsInstanceOf(DecryptionException.class));
        assertThat(opened.get(2).get()).isEqualTo(TEXT);
    }

    @Test
    void whatDoesNotFitIsNamed() {
        assertThatThrownBy(() -> Hpke.on(Curve.named("P-256")).seal(KEY.publicKey(), TEXT))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("X25519", "P-256");
        assertThatThrownBy(() -> HPKE_25519.deriveKey(new byte[32])).hasMessageContaining("X25519PrivateKey.class");
        assertThatThrownBy(() -> HPKE_25519.deriveKey(new byte[31], X25519PrivateKey.class))
                .hasMessageContaining("at least 32");
        assertThatThrownBy(() -> HPKE_25519.withMultiplier(Multiplier.tuned()))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
