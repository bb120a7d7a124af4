package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.annotation.PostConstruct;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import net.i2p.crypto.eddsa.EdDSAEngine;
import org.apache.catalina.startup.Tomcat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.provider.probe.Ed25519Hosts;
import org.tercet.provider.probe.TlsPeer;
import org.tercet.provider.probe.TomcatHost;

/** Real hosts, each in a JVM of its own, with Tercet installed before and after them. */
@Tag("slow")
class HostsTest {
    private static final List<String> WHOLE_CLASS_PATH = List.of("-cp", System.getProperty("java.class.path"));
    private static final String[] TALKED = {"talked TLSv1.3 TLSv1.3", "talked TLSv1.2 TLSv1.2"};

    @TempDir
    static Path folder;

    @BeforeAll
    static void makeKeysAndAWebApplication() throws Exception {
        for (String algorithm : List.of("EC", "Ed25519")) {
            JdkTool.run(
                    folder,
                    "keytool",
                    List.of(),
                    "-genkeypair -dname CN=peer -keyalg " + algorithm + " -keystore " + algorithm + ".p12 -storepass "
                            + TlsPeer.PASSWORD);
        }
        Path jar = Files.createDirectories(folder.resolve("webapp/WEB-INF/lib")).resolve("ecc-core.jar");
        String classes = JdkTool.path(TercetProvider.class);
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "-c0f", jar.toString(), "-C", classes, "org"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"install before", "install after", "insertProviderAt before"})
    void theJvmsTlsSurvivesAReloadInTomcat(String how) throws Exception {
        List<String> classPath = List.of("-cp", JdkTool.path(TomcatHost.class, Tomcat.class, PostConstruct.class));
        assertThat(JdkTool.run(folder, "java", classPath, TomcatHost.class.getName() + " webapp " + how)
                        .lines())
                .containsSubsequence(
                        "keys: org.tercet.provider",
                        TALKED[0],
                        TALKED[1],
                        "left: null",
                        "replaced: true",
                        "closed: null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"BC Tercet", "Tercet BC", "BC-last Tercet"})
    void sshdAndBouncyCastlesTlsWorkOnEd25519(String providers) throws Exception {
        // sshd would take net.i2p's keys if it found them.
        List<String> classPath = List.of("-cp", WHOLE_CLASS_PATH.get(1).replace(JdkTool.path(EdDSAEngine.class), ""));
        assertThat(JdkTool.run(folder, "java", classPath, Ed25519Hosts.class.getName() + " " + providers)
                        .lines())
                .contains("sshd ssh-ed25519")
                .contains(TALKED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"i2p Tercet", "Tercet i2p"})
    void i2psEngineGetsItsOwnKeys(String providers) throws Exception {
        assertThat(JdkTool.run(folder, "java", WHOLE_CLASS_PATH, Ed25519Hosts.class.getName() + " " + providers)
                        .lines())
                .contains("i2p true");
    }
}
