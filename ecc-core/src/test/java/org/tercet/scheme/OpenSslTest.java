package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.scheme.Samples.MESSAGE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

/** ECDSA and ECDH against the {@code openssl} program, which takes 3DIK keys by their explicit parameters. */
@Tag("slow")
class OpenSslTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void eachVerifiesTheOthersSignature(Curve curve) throws IOException {
        String openssl = Outside.program("openssl");
        EcPrivateKey key = Samples.key(curve, 1);
        Ecdsa ecdsa = Ecdsa.on(curve);
        String hash = "-" + Bouncy.name(ecdsa.hash());
        Path message = Files.write(folder.resolve("message"), MESSAGE);
        Path ours = Files.write(folder.resolve("signature"), ecdsa.sign(key, MESSAGE));

        assertThat(Outside.run(openssl, "dgst", hash, "-verify", publicFile(key), "-signature", ours, message))
                .asString()
                .contains("Verified OK");
        byte[] theirs = Outside.run(openssl, "dgst", hash, "-sign", privateFile(key), message);
        assertThat(ecdsa.verify(key.publicKey(), MESSAGE, theirs)).isTrue();
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void bothDeriveOneSecret(Curve curve) throws IOException {
        String openssl = Outside.program("openssl");
        EcPrivateKey alice = Samples.key(curve, 1);
        EcPrivateKey bob = Samples.key(curve, 2);
        assertThat(Outside.run(
                        openssl, "pkeyutl", "-derive", "-inkey", privateFile(bob), "-peerkey", publicFile(alice)))
                .isEqualTo(Ecdh.agree(alice, bob.publicKey()));
    }

    private Path privateFile(EcPrivateKey key) throws IOException {
        return Files.writeString(folder.resolve("key"), KeyFiles.toPem(key));
    }

    private Path publicFile(EcPrivateKey key) throws IOException {
        return Files.writeString(folder.resolve("key.pub"), KeyFiles.toPem(key.publicKey()));
    }
}
