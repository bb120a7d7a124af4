package org.tercet.format.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** X.509 certificates and PKCS#10 requests as mere holders of a public key. Nothing in them is verified. */
final class Certificates {
    // Positions in a TBSCertificate, counted from the serial number.
    private static final int ISSUER = 2;
    private static final int SUBJECT = 4;
    private static final int PUBLIC_KEY = 5;

    private static final int REQUEST_PUBLIC_KEY = 2;

    private Certificates() {}

    /** The keys of the certificates that issued none of the others. A chain, in any order, has one. */
    static List<KeyBlock> leafKeys(List<KeyBlock> certificates) {
        List<Entry> entries = new ArrayList<>();
        Set<ByteBuffer> issuers = new HashSet<>();
        for (KeyBlock certificate : certificates) {
            Entry entry = read(certificate.der().sequence(0));
            entries.add(entry);
            if (!entry.issuer().equals(entry.subject())) {
                issuers.add(entry.issuer());
            }
        }
        List<KeyBlock> leaves = new ArrayList<>();
        for (Entry entry : entries) {
            if (!issuers.contains(entry.subject())) {
                leaves.add(entry.key());
            }
        }
        return leaves;
    }

    private static Entry read(Der signed) {
        if (signed.size() <= PUBLIC_KEY) {
            ByteBuffer subject = encoded(signed, REQUEST_PUBLIC_KEY - 1);
            return new Entry(subject, subject, key(signed, REQUEST_PUBLIC_KEY));
        }
        int serial = signed.has(0, Der.tagged(0)) ? 1 : 0;
        return new Entry(
                encoded(signed, serial + ISSUER), encoded(signed, serial + SUBJECT), key(signed, serial + PUBLIC_KEY));
    }

    private static ByteBuffer encoded(Der parent, int index) {
        return ByteBuffer.wrap(parent.encoded(index));
    }

    private static KeyBlock key(Der parent, int index) {
        return new KeyBlock(KeyBlock.Kind.SPKI, parent.encoded(index));
    }

    private record Entry(ByteBuffer issuer, ByteBuffer subject, KeyBlock key) {}
}
