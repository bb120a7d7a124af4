package org.tercet.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.TercetException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.FileChangedException;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;

/** The commands and the window both go through these services. */
class ChangingInputTest {
    private static final int SIZE = 1 << 20;

    private final EcPrivateKey key = EcPrivateKey.generate(Curve.defaultCurve());
    private final List<Recipient> recipients = List.of(Recipient.of(key.publicKey()));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void encryptingSigningAndVerifyingFailAndLeaveNothing(boolean truncate) throws IOException {
        Target out = Target.file(folder.resolve("out"), false);
        assertThatThrownBy(() -> FileEncryption.encrypt(plain(), out, recipients, false, changing(truncate)))
                .isInstanceOf(FileChangedException.class);
        for (AnyPrivateKey signer : List.of(key, Ed25519PrivateKey.generate())) {
            assertThatThrownBy(() -> FileSignatures.sign(plain(), out, signer, changing(truncate)))
                    .isInstanceOf(FileChangedException.class);
            ByteArrayOutputStream good = new ByteArrayOutputStream();
            FileSignatures.sign(plain(), Target.of(good), signer, Progress.NONE);
            assertThatThrownBy(() -> FileSignatures.signers(
                            plain(), "That", good.toByteArray(), List.of(signer.publicKey()), changing(truncate)))
                    .isInstanceOf(FileChangedException.class);
        }
        assertThat(folder.toFile().list()).containsExactly("plain");
    }

    @Test
    void whatWentToAStreamMeanwhileDoesNotDecrypt() {
        for (boolean armor : List.of(false, true)) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            assertThatThrownBy(() -> FileEncryption.encrypt(plain(), Target.of(out), recipients, armor, changing(true)))
                    .isInstanceOf(FileChangedException.class);
            assertThatThrownBy(() -> Age.decryptor(List.of(Identity.of(key))).decrypt(out.toByteArray()))
                    .isInstanceOf(TercetException.class);
        }
    }

    private Source plain() throws IOException {
        return Source.of(Files.write(folder.resolve("plain"), new byte[SIZE]));
    }

    /** Cuts the file short, or changes a byte that has been read already. */
    private Progress changing(boolean truncate) {
        return (done, total) -> {
            try (RandomAccessFile file =
                    new RandomAccessFile(folder.resolve("plain").toFile(), "rw")) {
                if (truncate) {
                    file.setLength(SIZE / 2);
                } else {
                    file.write(1);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
