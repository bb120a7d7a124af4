package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.age.Age;
import org.tercet.age.Encryptor;
import org.tercet.age.Identity;
import org.tercet.age.IdentitySource;
import org.tercet.age.Recipient;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Progress;

/** Encrypts and decrypts inputs of any size on all cores. After a failure or a cancellation, no output file is left. */
public final class FileEncryption {
    private static final long IDLE_SECONDS = 5;
    private static final Executor HELPERS = helpers();

    private FileEncryption() {}

    public static void encrypt(
            Source source, Target target, List<Recipient> recipients, boolean armor, Progress progress)
            throws IOException {
        Encryptor binary = Age.encryptor(recipients).parallel(HELPERS);
        Encryptor encryptor = armor ? binary.armored() : binary;
        target.check(source.files());
        try (InputStream in = source.open(progress)) {
            target.write(out -> encryptor.encrypt(in, out));
        }
    }

    /** Reads only as far as the end of the header. */
    public static boolean needsPassphrase(Source source, Progress progress) throws IOException {
        AtomicReference<@Nullable Boolean> answer = new AtomicReference<>();
        IdentitySource none = needsPassphrase -> {
            answer.set(needsPassphrase);
            return List.of();
        };
        try {
            decrypt(source, Target.of(OutputStream.nullOutputStream()), none, progress);
        } catch (DecryptionException noKeyOrNoHeader) {
            if (answer.get() == null) {
                throw noKeyOrNoHeader;
            }
        }
        return Boolean.TRUE.equals(answer.get());
    }

    /** Throws as decrypting would if none of these opens the message, but reads no more than its start. */
    public static void requireKey(Source source, List<Identity> identities, Progress progress) throws IOException {
        OutputStream stopper = new OutputStream() {
            @Override
            public void write(int value) throws Opened {
                throw new Opened();
            }
        };
        try (InputStream in = source.open(progress, /* checked= */ false)) {
            Age.decryptor(identities).decrypt(in, stopper);
        } catch (Opened expected) {
            // The first byte of plaintext answers the question.
        }
    }

    /** The name that is proposed for a file's ciphertext. */
    public static Path encryptedName(Path file) {
        return FileNames.withSuffix(file, ".age");
    }

    /** The name that is proposed for a file's plaintext. */
    public static Path decryptedName(Path file) {
        String name = FileNames.name(file);
        return name.matches("(?is).*[^.].*\\.age")
                ? FileNames.resolve(file.resolveSibling(""), name.substring(0, name.lastIndexOf('.')))
                : FileNames.withSuffix(file, ".decrypted");
    }

    public static void decrypt(Source source, Target target, List<Identity> identities, Progress progress)
            throws IOException {
        decrypt(source, target, needsPassphrase -> identities, progress);
    }

    public static void decrypt(Source source, Target target, IdentitySource identities, Progress progress)
            throws IOException {
        target.check(source.files());
        try (InputStream in = source.open(progress, /* checked= */ false)) {
            target.write(out -> Age.decryptor(identities).parallel(HELPERS).decrypt(in, out), /* secret= */ true);
        }
    }

    /** One thread fewer than there are cores, since the caller works too. They start on demand and end when idle. */
    private static Executor helpers() {
        int threads = Runtime.getRuntime().availableProcessors() - 1;
        if (threads == 0) {
            return Runnable::run;
        }
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Daemons.factory("file-encryption"));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static final class Opened extends IOException {
        private static final long serialVersionUID = 1;
    }
}
