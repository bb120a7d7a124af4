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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.format.internal.ClearKeyForm;
import org.tercet.format.internal.FoundKeys;
import org.tercet.format.internal.OtherKey;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.BareBytes;
import org.tercet.text.Text;

/**
 * A JSON Web Key (RFC 7517; RFC 7518, section 6.2; RFC 8037). Of a set, it is the only EC key, or failing that the only
 * Ed25519 or X25519 key.
 */
final class Jwk implements ClearKeyForm {
    private static final Set<String> MEMBERS = Set.of("kty", "crv", "x", "y", "d");
    private static final int MAX_DEPTH = 64;

    private final Map<String, String> members;
    private final List<OtherKey> otherKeys;
    private final AnyPublicKey publicKey;

    private Jwk(Candidates candidates) {
        members = candidates.chosen();
        otherKeys = candidates.others();
        String type = member("kty");
        if (isEc(members)) {
            // Azure has a name of its own for secp256k1.
            Curve curve = Curve.named(ClearKeyForm.shown(member("crv")).replace("P-256K", "secp256k1"));
            publicKey = EcPublicKey.of(
                    curve.weierstrassPoint(new BigInteger(1, bytes("x")), new BigInteger(1, bytes("y"))));
        } else if (isOctetPair(members)) {
            String name = member("crv");
            publicKey = Algorithm25519.find(name)
                    .orElseThrow(() -> ClearKeyForm.unsupported(name))
                    .publicKey(bytes("x"));
        } else {
            throw ClearKeyForm.unsupported("\"" + type + "\"");
        }
    }

    /** Tries the text as it stands first, since mending would undo the escapes in sound JSON. */
    static Jwk parse(byte[] contents, String mended) {
        try {
            return new Jwk(readAll(Text.scan(contents)));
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
    public AnyPublicKey publicKey() {
        return publicKey;
    }

    @Override
    public boolean hasOpenPrivateKey() {
        return members.containsKey("d");
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        if (!hasOpenPrivateKey()) {
            throw ClearKeyForm.publicOnly();
        }
        return matching(bytes("d"));
    }

    @Override
    public List<OtherKey> otherKeys() {
        return otherKeys;
    }

    /** Reads one object after another, whatever stands between them, for as long as the text has more keys. */
    private static Candidates readAll(String text) throws IOException {
        Candidates candidates = new Candidates();
        int position = 0;
        int lastKey = text.lastIndexOf(FoundKeys.JWK_MARK);
        do {
            int start = text.indexOf('{', position);
            position = endOfObject(text, start);
            JsonReader json = new JsonReader(new StringReader(text.substring(start, position)));
            json.setStrictness(Strictness.STRICT);
            readValue(json, candidates);
        } while (position < lastKey);
        return candidates;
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
            if (!inString && (c == '{' || c == '[') && ++depth > MAX_DEPTH) {
                throw new InvalidInputException(
                        "The JSON is nested too deeply: the limit is " + MAX_DEPTH + " levels.");
            } else if (!inString && (c == '}' || c == ']') && --depth == 0) {
                return i + 1;
            }
        }
        throw new EOFException();
    }

    /** Streams, since a tree of a megabyte of hostile JSON would not fit a small heap. */
    private static void readValue(JsonReader json, Candidates candidates) throws IOException {
        switch (json.peek()) {
            case BEGIN_OBJECT -> readObject(json, candidates);
            case BEGIN_ARRAY -> {
                json.beginArray();
                while (json.hasNext()) {
                    readValue(json, candidates);
                }
                json.endArray();
            }
            default -> json.skipValue();
        }
    }

    private static void readObject(JsonReader json, Candidates candidates) throws IOException {
        Map<String, String> members = new HashMap<>();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (!MEMBERS.contains(name) || json.peek() != JsonToken.STRING) {
                readValue(json, candidates);
            } else if (members.put(name, mended(json.nextString())) != null) {
                throw new InvalidInputException("The JWK gives \"" + name + "\" twice.");
            }
        }
        json.endObject();
        if (members.containsKey("kty")) {
            candidates.add(members);
        }
    }

    /** Azure marks a key whose secret stays in hardware by a suffix. */
    private static boolean isEc(Map<String, String> key) {
        return key.getOrDefault("kty", "").matches("(?i)EC(-HSM)?");
    }

    private static boolean isOctetPair(Map<String, String> key) {
        return key.getOrDefault("kty", "").matches("(?i)OKP(-HSM)?");
    }

    private String member(String name) {
        String value = members.get(name);
        if (value == null) {
            throw new InvalidInputException("The JWK has no \"" + name + "\" string.");
        }
        return value;
    }

    private static String mended(String value) {
        return Text.mend(value.getBytes(StandardCharsets.UTF_8)).strip();
    }

    private byte[] bytes(String name) {
        return BareBytes.base64(member(name))
                .orElseThrow(() -> new InvalidInputException("The JWK is damaged: \"" + name + "\" is not base64."));
    }

    /** The best key so far, and what stands beside it. One that is not supported is kept to be named in the refusal. */
    private static final class Candidates {
        private final Set<String> types = new LinkedHashSet<>();
        private Map<String, String> best = Map.of();
        private boolean tied;

        void add(Map<String, String> key) {
            types.add(typeOf(key));
            if (best.isEmpty() || rank(key) > rank(best)) {
                best = key;
                tied = false;
            } else if (rank(key) == rank(best) && rank(key) > 0 && !key.equals(best)) {
                tied = true;
            }
        }

        Map<String, String> chosen() {
            if (tied) {
                throw ClearKeyForm.several();
            }
            return best;
        }

        List<OtherKey> others() {
            return types.stream()
                    .filter(type -> !type.equals(typeOf(best)))
                    .map(type -> new OtherKey(
                            "each " + type + " key",
                            Algorithm25519.find(type).isPresent()
                                    ? OtherKey.Type.TYPE_25519
                                    : OtherKey.Type.UNSUPPORTED))
                    .toList();
        }

        private static int rank(Map<String, String> key) {
            return isEc(key)
                    ? 2
                    : isOctetPair(key) && Algorithm25519.find(typeOf(key)).isPresent() ? 1 : 0;
        }

        private static String typeOf(Map<String, String> key) {
            return ClearKeyForm.shown(key.getOrDefault(isOctetPair(key) ? "crv" : "kty", ""));
        }
    }
}
