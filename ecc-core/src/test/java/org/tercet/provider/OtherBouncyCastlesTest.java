package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.crypto.generators.SCrypt;
import org.bouncycastle.crypto.util.ScryptConfig;
import org.bouncycastle.pkcs.jcajce.JcaPKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.provider.probe.Host;
import org.tercet.provider.probe.TlsPeer;
import org.tercet.testing.Outside;

/** The provider first, in a program that has another BouncyCastle than ours, or none. Maven fetches the jars. */
@Tag("slow")
class OtherBouncyCastlesTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeKeys() throws Exception {
        Jca.writeStore(folder.resolve("keys.p12"));
        var scrypt = new JcePKCSPBEOutputEncryptorBuilder(
                        new ScryptConfig.Builder(16, 1, 1).build(), NISTObjectIdentifiers.id_aes128_CBC)
                .setProvider(Jca.BOUNCY)
                .build(TlsPeer.PASSWORD.toCharArray());
        var builder = new JcaPKCS8EncryptedPrivateKeyInfoBuilder(
                Jca.generate(Jca.SUN, "secp256r1").getPrivate());
        Files.write(folder.resolve("scrypt.der"), builder.build(scrypt).getEncoded());
    }

    @ParameterizedTest
    @CsvSource({
        "'', explained, explained",
        "bcprov-jdk15on-1.70.jar, P-256, true",
        "bcprov-jdk18on-1.78.1.jar, P-256, true",
        "bc-fips-2.1.3.jar, explained, explained"
    })
    void everythingWorksOrSaysWhatItNeeds(String jar, String scrypt, String passphrase) throws Exception {
        List<String> options = new ArrayList<>(JdkTool.tercetFirst(folder));
        if (!jar.isEmpty()) {
            Path path = Outside.projectRoot()
                    .resolve("ecc-core/target/other-bouncycastles")
                    .resolve(jar);
            Outside.require(Files.exists(path), jar);
            options.set(1, options.get(1) + File.pathSeparator + path);
        }
        assertThat(runHost(options).lines())
                .contains("scrypt " + scrypt, "passphrase " + passphrase, "post-quantum explained");
    }

    /** The requirement is static, but a program that has the module still gets it without asking. */
    @Test
    void onTheModulePathItIsFound() throws Exception {
        List<String> options = new ArrayList<>(JdkTool.tercetFirst(folder));
        options.set(1, JdkTool.path(Host.class));
        options.addAll(List.of("-p", JdkTool.path(TercetProvider.class, SCrypt.class)));
        assertThat(runHost(options)).contains("scrypt P-256", "passphrase true", "post-quantum true");
    }

    private static String runHost(List<String> options) throws Exception {
        options.add("-Djdk.tls.namedGroups=secp256r1");
        String log = JdkTool.run(folder, "java", options, Host.class.getName());
        assertThat(log.lines())
                .contains(
                        "http HTTP_2",
                        "tls [TLSv1.3, TLSv1.3, TLSv1.2, TLSv1.2]",
                        "store true",
                        "pem true",
                        "signed true",
                        "hpke 7",
                        "age opened",
                        "x25519 8");
        assertThat(JdkTool.operations(log))
                .containsExactlyInAnyOrder(
                        "KeyPairGenerator Tercet", "KeyAgreement Tercet", "signing Tercet", "verification Tercet");
        return log;
    }
}
