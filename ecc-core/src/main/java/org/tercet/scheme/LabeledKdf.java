package org.tercet.scheme;

import org.tercet.scheme.internal.Hkdf;

/** LabeledExtract and LabeledExpand of RFC 9180, section 4, for one thread. */
final class LabeledKdf {
    private static final byte[] VERSION = Bytes.ascii("HPKE-v1");

    private final Hkdf hkdf;
    private final byte[] suiteId;

    LabeledKdf(Hash hash, byte[] suiteId) {
        this.hkdf = new Hkdf(hash.newDigest());
        this.suiteId = suiteId;
    }

    byte[] extract(byte[] salt, String label, byte[] keyMaterial) {
        return hkdf.extract(salt, Bytes.concat(VERSION, suiteId, Bytes.ascii(label), keyMaterial));
    }

    byte[] expand(byte[] key, String label, byte[] info, int length) {
        return hkdf.expand(key, Bytes.concat(Bytes.uint16(length), VERSION, suiteId, Bytes.ascii(label), info), length);
    }
}
