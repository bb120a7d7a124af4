package org.tercet.app.link.wire;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;

/**
 * The first bytes in each direction, in the clear, and the handshake's prologue.
 *
 * @param curve the curve's canonical name; empty for another version, whose layout is unknown
 */
public record Hello(int version, String curve) {
    public static final int VERSION = 2;

    private static final byte[] MAGIC = "TERCET".getBytes(StandardCharsets.US_ASCII);
    // Anyone can send a hello, and its curve is quoted to the user.
    private static final Pattern CURVE_NAME = Pattern.compile("[A-Za-z0-9-]{1,32}");

    public static Hello of(Curve curve) {
        return new Hello(VERSION, curve.name());
    }

    /** Reads one hello, giving up with {@link InvalidInputException} at the first byte that shows it is none. */
    public static Hello read(InputStream source) throws IOException {
        var in = new DataInputStream(source);
        for (byte expected : MAGIC) {
            if (in.readByte() != expected) {
                throw new InvalidInputException("the first bytes are not those of a Tercet link");
            }
        }
        int version = in.readUnsignedByte();
        if (version != VERSION) {
            return new Hello(version, "");
        }
        byte[] name = new byte[in.readUnsignedByte()];
        in.readFully(name);
        String curve = new String(name, StandardCharsets.US_ASCII);
        if (!CURVE_NAME.matcher(curve).matches()) {
            throw new InvalidInputException("the hello names no curve");
        }
        return new Hello(version, curve);
    }

    public byte[] encode() {
        byte[] name = curve.getBytes(StandardCharsets.US_ASCII);
        return ByteBuffer.allocate(MAGIC.length + 2 + name.length)
                .put(MAGIC)
                .put((byte) version)
                .put((byte) name.length)
                .put(name)
                .array();
    }

    void requireSameAs(Hello peer) {
        if (peer.version != version) {
            throw new IncompatiblePeerException("The peer speaks version " + peer.version + " of the link and this is"
                    + " version " + version + ". Update Tercet on " + (peer.version > version ? "this" : "the other")
                    + " machine.");
        }
        if (!peer.curve.equals(curve)) {
            throw new IncompatiblePeerException("The peer's key is on " + peer.curve + " and yours is on " + curve
                    + ". Agree on one curve: both use the default identity, or make a key with `ecc keygen --curve "
                    + peer.curve + " -o KEY` and pass it with -i.");
        }
    }
}
