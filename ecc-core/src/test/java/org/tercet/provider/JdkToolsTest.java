package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.provider.probe.FindProvider;

/** keytool, jarsigner and {@code ServiceLoader} of the JDK that runs the tests. */
@Tag("slow")
class JdkToolsTest {
    private static final String STORE = " -keystore keys.p12 -storepass changeit";

    @TempDir
    Path folder;

    /** The JDK checks a jar's signature only with its own providers, whatever is installed. */
    @Test
    void tercetSignsAJarThatTheJdkVerifies() throws Exception {
        List<String> options = JdkTool.tercetFirst(folder);
        generateKey("secp256r1");
        writeJar();
        assertThat(JdkTool.operations(JdkTool.run(folder, "jarsigner", options, "app.jar me" + STORE)))
                .contains("signing Tercet")
                .doesNotContain("signing SunEC");
        String log = JdkTool.run(folder, "jarsigner", options, "-verify app.jar");
        assertThat(log).contains("jar verified.");
        assertThat(JdkTool.operations(log)).contains("verification SunEC");
    }

    @Test
    void keytoolMakesA3dikCertificateThatBouncyCastleVerifies() throws Exception {
        generateKey("3dik-255");
        JdkTool.run(folder, "keytool", JdkTool.tercetFirst(folder), "-exportcert -alias me -file me.crt" + STORE);
        Certificate certificate;
        try (InputStream in = Files.newInputStream(folder.resolve("me.crt"))) {
            certificate = CertificateFactory.getInstance("X.509", Jca.BOUNCY).generateCertificate(in);
        }
        certificate.verify(certificate.getPublicKey(), Jca.BOUNCY);
        EcPrivateKey stored = KeyFiles.readPrivateKey(folder.resolve("keys.p12"), "changeit".toCharArray());
        assertThat(stored.curve()).isEqualTo(Curve.named("3dik-255"));
        assertThat(certificate.getPublicKey().getEncoded())
                .endsWith(stored.publicKey().encode());
    }

    @Test
    void theServiceLoaderFindsItOnTheClassPath() throws Exception {
        List<String> options = List.of("-cp", JdkTool.path(TercetProvider.class, FindProvider.class));
        assertThat(JdkTool.run(folder, "java", options, FindProvider.class.getName()))
                .contains("agreed in module null");
    }

    @Test
    void theServiceLoaderFindsItOnTheModulePath() throws Exception {
        List<String> options =
                List.of("-p", JdkTool.path(TercetProvider.class), "-cp", JdkTool.path(FindProvider.class));
        assertThat(JdkTool.run(folder, "java", options, FindProvider.class.getName()))
                .contains("agreed in module org.tercet.core");
    }

    private void generateKey(String curve) throws Exception {
        String arguments = "-genkeypair -alias me -dname CN=me -keyalg EC -groupname " + curve + STORE;
        assertThat(JdkTool.operations(JdkTool.run(folder, "keytool", JdkTool.tercetFirst(folder), arguments)))
                .contains("KeyPairGenerator Tercet", "signing Tercet")
                .allMatch(operation -> operation.endsWith("Tercet"));
    }

    private void writeJar() throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("app.jar")))) {
            jar.putNextEntry(new JarEntry("message.txt"));
            jar.write(Jca.MESSAGE);
        }
    }
}
