package org.tercet.app.keys;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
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
    /** What every JWK has, and no other key file. */
    static final String MARK = "\"kty\"";

    private static final Set<String> MEMBERS = Set.of("kty", "crv", "x", "y", "d");
    private static final int MAX_DEPTH = 64;

    private final Map<String, String> members;
    private final EcPublicKey publicKey;

    private Jwk(Map<String, String> members) {
        this.members = members;
        if (!isEc(members)) {
            String type = member("kty");
            throw ForeignKey.notEc(type.equals("OKP") ? member("crv") : "\"" + type + "\"");
        }
        Curve curve = Curve.named(ForeignKey.shown(member("crv")));
        publicKey =
                EcPublicKey.of(curve.weierstrassPoint(new BigInteger(1, bytes("x")), new BigInteger(1, bytes("y"))));
    }

    /** Tries the text as it stands first, since mending would undo the escapes in sound JSON. */
    static Jwk parse(byte[] contents, String mended) {
        try {
            return new Jwk(readAll(Text.decode(contents)));
        } catch (IOException | IllegalStateException mangled) {
            try {
                // A key copied out of JavaScript may end in a comma.
                return new Jwk(readAll(mended.replace("\n", "").replaceAll(", *+}", "}")));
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
    public boolean hasOpenPrivateKey() {
        return members.containsKey("d");
    }

    @Override
    public EcPrivateKey privateKey(char @Nullable [] passphrase) {
        if (!hasOpenPrivateKey()) {
            throw ForeignKey.publicOnly();
        }
        return matching(bytes("d"));
    }

    /** Reads one object after another, whatever stands between them, for as long as the text has more keys. */
    private static Map<String, String> readAll(String text) throws IOException {
        Map<String, String> chosen = Map.of();
        int position = 0;
        int lastKey = text.lastIndexOf(MARK);
        do {
            int start = text.indexOf('{', position);
            position = endOfObject(text, start);
            JsonReader json = new JsonReader(new StringReader(text.substring(start, position)));
            json.setStrictness(Strictness.STRICT);
            json.setNestingLimit(MAX_DEPTH);
            chosen = choose(chosen, readObject(json));
        } while (position < lastKey);
        return chosen;
    }

    /** The parser reads ahead, so it cannot say where a value ended. */
    private static int endOfObject(String text, int start) throws EOFException {
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int i = start; i >= 0 && i < text.length(); i++) {
            char c = text.charAt(i);
            inString ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            if (!inString && c == '{') {
                depth++;
            } else if (!inString && c == '}' && --depth == 0) {
                return i + 1;
            }
        }
        throw new EOFException();
    }

    /** Streams, since a tree of a megabyte of hostile JSON would not fit a small heap. */
    private static Map<String, String> readObject(JsonReader json) throws IOException {
        Map<String, String> members = new HashMap<>();
        Map<String, String> chosen = Map.of();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (name.equals("keys")) {
                json.beginArray();
                while (json.hasNext()) {
                    chosen = choose(chosen, readObject(json));
                }
                json.endArray();
            } else if (json.peek() == JsonToken.BEGIN_OBJECT) {
                chosen = choose(chosen, readObject(json));
            } else if (!MEMBERS.contains(name) || json.peek() != JsonToken.STRING) {
                json.skipValue();
            } else if (members.put(name, json.nextString().strip()) != null) {
                throw new InvalidInputException("The JWK gives \"" + name + "\" twice.");
            }
        }
        json.endObject();
        return choose(chosen, members);
    }

    /** A key of another type is kept only while there is no EC key, to be named in the refusal. */
    private static Map<String, String> choose(Map<String, String> earlier, Map<String, String> next) {
        if (isEc(earlier) && isEc(next) && !earlier.equals(next)) {
            throw ForeignKey.several();
        }
        return isEc(earlier) || !next.containsKey("kty") ? earlier : next;
    }

    private static boolean isEc(Map<String, String> key) {
        return "EC".equalsIgnoreCase(key.get("kty"));
    }

    private String member(String name) {
        String value = members.get(name);
        if (value == null) {
            throw new InvalidInputException("The JWK has no \"" + name + "\" string.");
        }
        return Text.mend(value.getBytes(StandardCharsets.UTF_8));
    }

    private byte[] bytes(String name) {
        return BareBytes.base64(member(name))
                .orElseThrow(() -> new InvalidInputException("The JWK is damaged: \"" + name + "\" is not base64."));
    }
}
