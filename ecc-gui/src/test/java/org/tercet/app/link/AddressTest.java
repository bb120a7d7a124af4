package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.peer.Destination;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "' Pi.Local ', pi.local:7339",
        "pi:80, pi:80",
        "192.0.2.1:65535, 192.0.2.1:65535",
        "::1, [::1]:7339",
        "[::], [::]:7339",
        "[0:0:0:0:0:0:0:1]:9, [::1]:9",
        "2001:DB8:0:0:1:0:0:1, [2001:db8::1:0:0:1]:7339",
        "2001:db8:0:1:1:1:1:1, [2001:db8:0:1:1:1:1:1]:7339",
        "2001:db8::, [2001:db8::]:7339",
        "[fe80::1%eth7]:5, [fe80::1%eth7]:5",
        "::ffff:192.0.2.1, 192.0.2.1:7339"
    })
    void anAddressHasOneSpelling(String typed, String canonical) {
        assertThat(Address.parse(typed)).hasToString(canonical).isEqualTo(Address.parse(canonical));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ":7339",
                "pi:",
                "pi:0",
                "pi:65536",
                "pi:http",
                "7339",
                "10.0.1",
                "10.0.0.256",
                "10.0.0.1.",
                "a b",
                "[::1",
                "1::2::3",
                "[abc]",
                "\33c"
            })
    void whatIsNoAddressIsRefused(String typed) {
        assertThatThrownBy(() -> Address.parse(typed))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageNotContaining("\33");
    }

    @Test
    void theJdkReadsEveryShortenedAddressBack() throws IOException {
        var random = new Random(6);
        for (int zeros = 0; zeros < 256; zeros++) {
            byte[] bytes = new byte[16];
            for (int group = 0; group < 8; group++) {
                bytes[2 * group + 1] = (byte) ((zeros >> group & 1) == 1 ? 0 : 16 * (1 + random.nextInt(15)));
            }
            InetAddress address = InetAddress.getByAddress(bytes);
            assertThat(InetAddress.getByName("[" + Address.of(address, 1).host() + "]"))
                    .isEqualTo(address);
        }
    }

    @Test
    void aContactsAddressExpectsItsKey(@TempDir Path home) throws IOException {
        Contacts contacts = Home.at(home).contacts();
        EcPublicKey bob = key();
        contacts.add(new Contact("Bob", bob, "Pi.local"));
        contacts.add(new Contact("Carol", key(), null));
        contacts.add(new Contact("Dave", key(), "mistyped:port"));

        for (String typed : new String[] {"pi.local", "PI.LOCAL:7339"}) {
            Destination destination = Destination.resolve(typed, contacts);
            assertThat(destination.address()).hasToString("pi.local:7339");
            assertThat(destination.expected()).containsExactly(bob.fingerprint());
            assertThat(destination.label()).isEqualTo("Bob");
        }
        assertThat(Destination.resolve("pi.local:7340", contacts).expected()).isEmpty();
    }

    private static EcPublicKey key() {
        return EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
    }
}
