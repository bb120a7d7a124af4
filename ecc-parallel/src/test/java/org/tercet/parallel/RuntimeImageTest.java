package org.tercet.parallel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bouncycastle.crypto.generators.SCrypt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.parallel.probe.InImage;
import org.tercet.testing.Outside;

@Tag("slow")
class RuntimeImageTest {
    @TempDir
    Path folder;

    /** BouncyCastle's jar is signed, which jlink refuses, so it must be left out. It needs java.logging. */
    @Test
    void jlinkMakesASmallImageThatWorksAndFindsBouncyCastleOnTheClassPath() throws Exception {
        Path jlink = Path.of(System.getProperty("java.home"), "bin", "jlink");
        Outside.require(Files.exists(jlink), "the JDK's jlink");
        Path image = folder.resolve("image");
        Outside.run(
                jlink,
                "-J-XX:TieredStopAtLevel=1",
                "--module-path=" + path(Curve.class) + File.pathSeparator + path(Batch.class) + File.pathSeparator
                        + path(SCrypt.class),
                "--add-modules=org.tercet.parallel,java.logging",
                "--output=" + image);
        Path java = image.resolve("bin/java");
        assertThat(new String(Outside.run(java, "--list-modules"), UTF_8).lines())
                .map(module -> module.replaceFirst("@.*", ""))
                .containsExactlyInAnyOrder("java.base", "java.logging", "org.tercet.core", "org.tercet.parallel");

        Path key =
                Files.writeString(folder.resolve("key"), KeyFiles.toPem(EcPrivateKey.generate(Curve.defaultCurve())));
        Path locked = folder.resolve("locked");
        Outside.run(
                Outside.program("openssl"),
                "pkcs8",
                "-topk8",
                "-scrypt",
                "-in",
                key,
                "-passout",
                "pass:x",
                "-out",
                locked);
        byte[] output = Outside.run(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                path(InImage.class) + File.pathSeparator + path(SCrypt.class),
                InImage.class.getName(),
                locked);
        assertThat(new String(output, UTF_8).lines())
                .containsExactly(
                        "module org.tercet.parallel true",
                        "signed true",
                        "encoded true",
                        "bits 256",
                        "scrypt 3dik-255");
    }

    private static String path(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
