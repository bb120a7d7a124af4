package org.tercet.app.peer.discovery;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.jmdns.ServiceInfo;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.Address;

/** A listener as DNS-SD describes it. The name goes in the TXT record, where a dot or a namesake does no harm. */
final class ServiceRecord {
    static final String TYPE = "_tercet._tcp.local.";

    private static final int MAX_NAME_LENGTH = 40;
    private static final Pattern FINGERPRINT = Pattern.compile("[0-9a-f]{40}");

    private ServiceRecord() {}

    static ServiceInfo write(String instance, Announcement.Subject subject, Supplier<String> name) {
        // The version must come first (RFC 6763, section 6.7).
        Map<String, byte[]> text = new TreeMap<>(Comparator.reverseOrder());
        text.put("txtvers", utf8("1"));
        if (subject.audience() == Announcement.Audience.CONTACTS) {
            text.put("tag", utf8(Tag.of(subject.key(), instance).hex()));
        } else {
            text.put("name", utf8(tidy(name.get())));
            text.put("fp", utf8(subject.key().fingerprint()));
        }
        if (subject.audience() == Announcement.Audience.PAIRING) {
            text.put("pair", utf8("1"));
        }
        return ServiceInfo.create(TYPE, instance, subject.port(), 0, 0, text);
    }

    /** Empty unless it is a usable record of ours. {@code heardAt} is our own address on that network. */
    static Optional<Sighting> read(ServiceInfo info, InetAddress heardAt) {
        String fingerprint = text(info, "fp");
        String tag = text(info, "tag");
        boolean named = FINGERPRINT.matcher(fingerprint).matches();
        if (!text(info, "txtvers").equals("1") || !(named || tag.length() == 2 * Tag.BYTES) || info.getPort() == 0) {
            return Optional.empty();
        }
        String name = tidy(text(info, "name"));
        boolean showsCode = text(info, "pair").equals("1");
        return Arrays.stream(info.getInetAddresses())
                .filter(host -> (host instanceof Inet4Address) == (heardAt instanceof Inet4Address))
                .filter(host -> !host.isLoopbackAddress() && !host.isAnyLocalAddress() && !host.isMulticastAddress())
                .findFirst()
                .map(host -> address(host, info.getPort(), heardAt))
                .map(address -> named
                        ? new Sighting(name.isEmpty() ? address.host() : name, address, fingerprint, showsCode, null)
                        : new Sighting("", address, "", false, new Tag(info.getName(), tag)));
    }

    /** A link-local IPv6 address can be dialled only with the interface that it was heard on. */
    private static Address address(InetAddress host, int port, InetAddress heardAt) {
        Address address = Address.of(host, port);
        if (host.isLinkLocalAddress() && heardAt instanceof Inet6Address own && own.getScopedInterface() != null) {
            return new Address(address.host() + "%" + own.getScopedInterface().getName(), port);
        }
        return address;
    }

    private static String tidy(String name) {
        int[] kept = TerminalText.cleanLine(name)
                .strip()
                .codePoints()
                .limit(MAX_NAME_LENGTH)
                .toArray();
        return new String(kept, 0, kept.length).strip();
    }

    private static String text(ServiceInfo info, String key) {
        byte[] value = info.getPropertyBytes(key);
        return value == null ? "" : new String(value, StandardCharsets.UTF_8);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
