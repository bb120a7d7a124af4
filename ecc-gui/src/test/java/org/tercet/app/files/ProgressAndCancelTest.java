package org.tercet.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class ProgressAndCancelTest {
    private static final long SIZE = 1 << 20;

    private final EcPrivateKey key = EcPrivateKey.generate(Curve.defaultCurve());
    private final List<Recipient> recipients = List.of(Recipient.of(key.publicKey()));

    @TempDir
    Path folder;

    private Source plain;

    @BeforeEach
    void writeContent() throws IOException {
        plain = Source.of(Files.write(folder.resolve("plain"), new byte[(int) SIZE]));
    }

    @Test
    void progressRisesToTheFilesSize() throws IOException {
        List<Long> steps = new ArrayList<>();
        FileEncryption.encrypt(plain, target("sealed"), recipients, false, (done, total) -> {
            assertThat(total).isEqualTo(SIZE);
            steps.add(done);
        });
        assertThat(steps).isSorted().hasSizeGreaterThan(10).endsWith(SIZE);
    }

    @Test
    void cancellingHalfwayLeavesNoFile() throws IOException {
        FileEncryption.encrypt(plain, target("sealed"), recipients, false, Progress.NONE);
        Source sealed = Source.of(folder.resolve("sealed"));
        Target out = target("out");

        assertThatThrownBy(() -> FileEncryption.encrypt(plain, out, recipients, true, new UntilHalfway()))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> FileEncryption.decrypt(sealed, out, List.of(Identity.of(key)), new UntilHalfway()))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> FileSignatures.sign(plain, out, key, new UntilHalfway()))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed");
    }

    private Target target(String name) {
        return Target.file(folder.resolve(name), false);
    }

    private static final class UntilHalfway implements Progress {
        private boolean halfway;

        @Override
        public void update(long done, long total) {
            halfway = done > total / 2;
        }

        @Override
        public boolean isCancelled() {
            return halfway;
        }
    }
}
