package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.provider.probe.TlsPeer;

/** A JVM with the provider first, and no TLS property set, talks to this one, which has only the JDK's providers. */
@Tag("slow")
class Tls25519Test {
    private static final Pattern OPERATION =
            Pattern.compile("(?i)(KeyAgreement|KeyPairGenerator|Signature)\\.(XDH|X25519|Ed25519|EdDSA).* from: \\w+");

    @TempDir
    Path folder;

    private static List<String> operations(String log) {
        return OPERATION.matcher(log).results().map(MatchResult::group).toList();
    }

    @Test
    void defaultTlsExchangesKeysInTercetAndTakesAnEd25519Certificate() throws Exception {
        List<String> options = JdkTool.tercetFirst(folder);
        String keytool = JdkTool.run(
                folder,
                "keytool",
                options,
                "-genkeypair -dname CN=peer -keyalg Ed25519 -keystore keys.p12 -storepass " + TlsPeer.PASSWORD);
        assertThat(operations(keytool)).contains("Signature.Ed25519 signing algorithm from: Tercet");

        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                JdkTool peer = JdkTool.start(
                        folder, "java", options, TlsPeer.class.getName() + " keys.p12 " + listener.getLocalPort())) {
            listener.setSoTimeout(TlsPeer.TIMEOUT_MILLIS);
            assertThat(TlsPeer.converse(folder.resolve("keys.p12"), false, listener::accept))
                    .containsExactly("TLSv1.3", "TLSv1.3", "TLSv1.2", "TLSv1.2");
            List<String> operations = operations(peer.finish());
            assertThat(operations).allMatch(line -> line.endsWith("Tercet"));
            for (String kind : List.of("KeyPairGenerator", "KeyAgreement", "signing", "verification")) {
                assertThat(operations).filteredOn(line -> line.contains(kind)).hasSizeGreaterThanOrEqualTo(4);
            }
        }
    }
}
