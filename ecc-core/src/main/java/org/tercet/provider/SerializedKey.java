package org.tercet.provider;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Security;
import org.tercet.TercetException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.serial.SerialForm;

/**
 * What Java serialization stores for a key: a version and its PKCS#8 or SPKI bytes, validated again on reading. The
 * names of this class and its fields are part of that format.
 */
final class SerializedKey implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int VERSION = 1;

    private final int version;
    private final boolean isPrivate;
    private final byte[] encoded;

    private SerializedKey(Key key) {
        this.version = VERSION;
        this.isPrivate = key instanceof PrivateKey;
        this.encoded = key.getEncoded();
    }

    /** Where the installed provider stands in for SunEC, keys take the JDK's form, which is read without Tercet. */
    static Object of(Key key, Curve curve) {
        boolean standsIn = curve.oid().isPresent() && Security.getProvider(TercetProvider.NAME) != null;
        return standsIn ? JdkKeys.serialForm(key) : new SerializedKey(key);
    }

    private Object readResolve() throws InvalidObjectException {
        SerialForm.requireVersion(version, VERSION);
        if (encoded == null) {
            throw new InvalidObjectException("The serialized key has no bytes.");
        }
        try {
            // The stream may hold another reference to the array.
            byte[] der = encoded.clone();
            return isPrivate ? JcaPrivateKey.decode(der) : new JcaPublicKey(KeyFiles.fromSpki(der));
        } catch (TercetException e) {
            throw SerialForm.invalid(e);
        }
    }
}
