package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.format.KeyFiles;
import org.tercet.format.KeyReader;
import org.tercet.format.internal.ClearKeyForm;
import org.tercet.format.internal.KeyForm;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;

/**
 * JSON around one key, as clouds and browsers hand it out. Members are named in every way, so the key is found as the
 * one string that states its own curve: in DER or COSE, or as a whole point.
 */
final class JsonEnvelope implements ClearKeyForm {
    private static final Pattern START = Pattern.compile("(?m)^[{\\[]\\s*+[\"{]");
    private static final Pattern LONG_STRING = Pattern.compile("\"([\\w+/=-]{40,}+)\"");

    /** Each is tried as a key, which can take a multiplication. */
    private static final int MAX_STRINGS = 64;

    private final List<byte[]> strings;
    private final AnyPublicKey publicKey;

    private JsonEnvelope(List<byte[]> strings, AnyPublicKey publicKey) {
        this.strings = strings;
        this.publicKey = publicKey;
    }

    static Optional<KeyForm> find(String mended) {
        if (!START.matcher(mended).find()) {
            return Optional.empty();
        }
        List<byte[]> strings = LONG_STRING
                .matcher(mended)
                .results()
                .limit(MAX_STRINGS + 1)
                .map(string -> padded(string.group(1)).getBytes(US_ASCII))
                .toList();
        List<AnyPublicKey> keys = readable(
                        strings, string -> KeyFiles.reader().readPublicKey(string, AnyPublicKey.class))
                .distinct()
                .toList();
        if (keys.size() > 1) {
            throw ClearKeyForm.several();
        }
        return keys.isEmpty() || strings.size() > MAX_STRINGS
                ? Optional.empty()
                : Optional.of(new JsonEnvelope(strings, keys.get(0)));
    }

    @Override
    public AnyPublicKey publicKey() {
        return publicKey;
    }

    /** Any secret that is taken belongs to the public key, so there is nothing to check. */
    @Override
    public boolean hasOpenPrivateKey() {
        return false;
    }

    @Override
    public AnyPrivateKey privateKey(char @Nullable [] passphrase) {
        KeyReader reader =
                publicKey instanceof EcPublicKey ec ? KeyFiles.reader().withCurve(ec.curve()) : KeyFiles.reader();
        return readable(strings, string -> reader.readPrivateKey(string, AnyPrivateKey.class))
                .filter(key -> key.publicKey().equals(publicKey))
                .findFirst()
                .orElseThrow(ClearKeyForm::publicOnly);
    }

    /** A secret is checked against the public key, so it need not be refused for looking like base58. */
    private static String padded(String string) {
        return string.length() % 4 == 3 ? string + "=" : string;
    }

    private static <K> Stream<K> readable(List<byte[]> strings, Function<byte[], K> read) {
        return strings.stream().flatMap(string -> {
            try {
                return Stream.of(read.apply(string));
            } catch (InvalidInputException | PassphraseException somethingElse) {
                return Stream.empty();
            }
        });
    }
}
