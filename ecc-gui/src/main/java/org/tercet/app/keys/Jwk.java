package org.tercet.app.keys;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.BareBytes;
import org.tercet.text.Text;

/** A JSON Web Key (RFC 7517; RFC 7518, section 6.2), alone or as the only EC key of a set. */
final class Jwk implements ForeignKey {
    private static final Set<String> MEMBERS = Set.of("kty", "crv", "x", "y", "d");
    private static final int MAX_DEPTH = 64;

    private final Map<String, String> members;
    private final EcPublicKey publicKey;

    private Jwk(Map<String, String> members) {
        this.members = members;
        if (!isEc(members)) {
            throw ForeignKey.notEc(members.getOrDefault("crv", member("kty")));
        }
        Curve curve = Curve.named(ForeignKey.shown(member("crv")));
        publicKey =
                EcPublicKey.of(curve.weierstrassPoint(new BigInteger(1, bytes("x")), new BigInteger(1, bytes("y"))));
    }

    /** Tries the text as it stands first, since mending would undo the escapes in sound JSON. */
    static Jwk parse(byte[] contents, String mended) {
        try {
            return new Jwk(readFirstObject(Text.decode(contents)));
        } catch (IOException | IllegalStateException mangled) {
            try {
                return new Jwk(readFirstObject(mended.replace("\n", "")));
            } catch (IOException | IllegalStateException e) {
                // Gson's message can quote the text, so the cause is left out.
                throw new InvalidInputException("The JWK is damaged or truncated: it is not valid JSON.");
            }
        }
    }

    @Override
    public EcPublicKey publicKey() {
        return publicKey;
    }

    @Override
    public EcPrivateKey privateKey(char @Nullable [] passphrase) {
        if (!members.containsKey("d")) {
            throw ForeignKey.publicOnly();
        }
        return matching(bytes("d"));
    }

    private static Map<String, String> readFirstObject(String text) throws IOException {
        JsonReader json = new JsonReader(new StringReader(text.substring(Math.max(text.indexOf('{'), 0))));
        json.setStrictness(Strictness.STRICT);
        json.setNestingLimit(MAX_DEPTH);
        Map<String, String> key = readKey(json);
        if (text.indexOf("\"kty\"") != text.lastIndexOf("\"kty\"") && !text.contains("\"keys\"")) {
            throw ForeignKey.several();
        }
        return key;
    }

    /** Streams, since a tree of a megabyte of hostile JSON would not fit a small heap. */
    private static Map<String, String> readKey(JsonReader json) throws IOException {
        Map<String, String> members = new HashMap<>();
        Map<String, String> fromSet = Map.of();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (name.equals("keys") && fromSet.isEmpty()) {
                fromSet = readSet(json);
            } else if (!MEMBERS.contains(name) || json.peek() != JsonToken.STRING) {
                json.skipValue();
            } else if (members.put(name, json.nextString()) != null) {
                throw new InvalidInputException("The JWK gives \"" + name + "\" twice.");
            }
        }
        json.endObject();
        return fromSet.isEmpty() ? members : fromSet;
    }

    /** A key of another type is kept only if there is no EC key, to be named in the refusal. */
    private static Map<String, String> readSet(JsonReader json) throws IOException {
        Map<String, String> chosen = Map.of();
        json.beginArray();
        while (json.hasNext()) {
            Map<String, String> key = readKey(json);
            if (!isEc(chosen)) {
                chosen = key;
            } else if (isEc(key) && !key.equals(chosen)) {
                throw ForeignKey.several();
            }
        }
        json.endArray();
        return chosen;
    }

    private static boolean isEc(Map<String, String> key) {
        return "EC".equalsIgnoreCase(key.get("kty"));
    }

    private String member(String name) {
        String value = members.get(name);
        if (value == null) {
            throw new InvalidInputException("The JWK has no \"" + name + "\" string.");
        }
        return value;
    }

    private byte[] bytes(String name) {
        return BareBytes.base64(member(name))
                .orElseThrow(() -> new InvalidInputException("The JWK is damaged: \"" + name + "\" is not base64."));
    }
}
