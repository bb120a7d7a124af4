package org.tercet.app.peer.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.jmdns.ServiceInfo;
import javax.jmdns.impl.ServiceInfoImpl;
import org.junit.jupiter.api.Test;
import org.tercet.app.link.Address;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** What is made of the records that others send. No socket is opened. */
class SightingsTest {
    private static final String FINGERPRINT = "ab".repeat(20);

    @Test
    void aNameIsOneShortLineOfText() throws IOException {
        assertThat(read("192.0.2.1", 1, "1", "\u001b[2Ja\tb\nc\u202e" + "x".repeat(200), FINGERPRINT))
                .map(Sighting::name)
                .contains("[2Ja b c" + "x".repeat(32));
        assertThat(read("192.0.2.1", 1, "1", " \u0007", FINGERPRINT))
                .map(Sighting::name)
                .contains("192.0.2.1");
    }

    @Test
    void recordsThatCannotBeUsedOrPointAtOurselvesAreIgnored() throws IOException {
        assertThat(read("192.0.2.1", 1, "1", "a", FINGERPRINT + "\t")).isEmpty();
        assertThat(read("192.0.2.1", 0, "1", "a", FINGERPRINT)).isEmpty();
        assertThat(read("192.0.2.1", 1, "2", "a", FINGERPRINT)).isEmpty();
        for (String host : List.of("127.0.0.1", "0.0.0.0", "224.0.0.251")) {
            assertThat(read(host, 1, "1", "a", FINGERPRINT)).isEmpty();
        }
    }

    /** The value is from `openssl mac -digest SHA256 -macopt hexkey:KEY HMAC`. */
    @Test
    void aTagIsTheDocumentedHmacAndChangesWithTheInstance() {
        EcPublicKey key = EcPublicKey.of(Curve.named("P-256").generator());
        var sighting = new Sighting("", new Address("192.0.2.1", 1), "", false, Tag.of(key, "tercet-1"));

        assertThat(sighting.tag().hex())
                .isEqualTo("457c30ce1fd6d32a17cc700654bd4a60")
                .isNotEqualTo(Tag.of(key, "tercet-2").hex());
        assertThat(sighting.claims(key)).isTrue();
        assertThat(sighting.claims(EcPrivateKey.generate(key.curve()).publicKey()))
                .isFalse();
    }

    @Test
    void theListIsBoundedAndForgetsANetworkThatHasGone() {
        List<List<Sighting>> told = new ArrayList<>();
        Sightings sightings = new Sightings(told::add);
        sightings.open("wifi");
        for (int i = 1; i <= 1000; i++) {
            sightings.put("wifi", "i" + i, onPort(i));
        }
        assertThat(told).hasSize(Search.MAX_SIGHTINGS);
        sightings.put("wifi", "i1", onPort(2001));
        sightings.remove("wifi", "i2");
        sightings.put("wifi", "late", onPort(2002));
        assertThat(sightings.list())
                .hasSize(Search.MAX_SIGHTINGS)
                .contains(onPort(2001), onPort(2002))
                .doesNotContain(onPort(1), onPort(2));
        sightings.forget("wifi");
        sightings.put("wifi", "later", onPort(1));
        assertThat(told.get(told.size() - 1)).isEmpty();
    }

    @Test
    void aListenerThatIsHeardOverBothFamiliesIsListedOnce() {
        var overIpv6 = new Sighting("a", new Address("2001:db8::1", 1), FINGERPRINT, false, null);
        var another = new Sighting("a", new Address("2001:db8::1", 2), FINGERPRINT, false, null);
        Sightings sightings = new Sightings(list -> {});
        List.of("four", "six").forEach(sightings::open);
        sightings.put("six", "x", overIpv6);
        sightings.put("six", "y", another);
        sightings.put("four", "z", onPort(1));
        assertThat(sightings.list()).containsExactlyInAnyOrder(onPort(1), another);
        sightings.remove("four", "z");
        assertThat(sightings.list()).containsExactlyInAnyOrder(overIpv6, another);
    }

    private static Sighting onPort(int port) {
        return new Sighting("a", new Address("192.0.2.1", port), FINGERPRINT, false, null);
    }

    private static Optional<Sighting> read(String host, int port, String version, String name, String fingerprint)
            throws IOException {
        InetAddress address = InetAddress.getByName(host);
        Map<String, String> text = Map.of("txtvers", version, "name", name, "fp", fingerprint);
        ServiceInfo info = new ServiceInfoImpl(ServiceRecord.TYPE, "instance", "", port, 0, 0, false, text) {
            @Override
            public InetAddress[] getInetAddresses() {
                return new InetAddress[] {address};
            }
        };
        return ServiceRecord.read(info, InetAddress.getByName("192.0.2.2"));
    }
}
