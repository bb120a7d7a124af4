package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.provider.probe.TlsPeer;

/** A JVM with the provider first talks to this one, which has only the JDK's providers. */
@Tag("slow")
class TlsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"secp256r1", "secp521r1"})
    void tercetDoesEveryEcOperationOfBothRolesInBothVersions(String curve) throws Exception {
        JdkTool.run(
                folder,
                "keytool",
                List.of(),
                "-genkeypair -dname CN=peer -keyalg EC -groupname " + curve + " -keystore keys.p12 -storepass "
                        + TlsPeer.PASSWORD);
        List<String> options = new ArrayList<>(JdkTool.tercetFirst(folder));
        // Left to itself, TLS would choose X25519.
        options.add("-Djdk.tls.namedGroups=" + curve);

        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                JdkTool peer = JdkTool.start(
                        folder, "java", options, TlsPeer.class.getName() + " keys.p12 " + listener.getLocalPort())) {
            listener.setSoTimeout(TlsPeer.TIMEOUT_MILLIS);
            assertThat(TlsPeer.converse(folder.resolve("keys.p12"), false, listener::accept))
                    .containsExactly("TLSv1.3", "TLSv1.3", "TLSv1.2", "TLSv1.2");
            String log = peer.finish();
            assertThat(JdkTool.operations(log))
                    .containsExactlyInAnyOrder(
                            "KeyPairGenerator Tercet", "KeyAgreement Tercet", "signing Tercet", "verification Tercet");
            assertThat(log.lines().filter(line -> line.contains("KeyAgreement.ECDH algorithm from: Tercet")))
                    .hasSizeGreaterThanOrEqualTo(4);
        }
    }
}
