package org.tercet.format.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;

/** A file with a key on each line and {@code #} comments: age's identities and recipients, and OpenSSH's public keys. */
public final class KeyList {
    private static final Pattern ANY_WORD = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern KEY_LIKE_WORD = Pattern.compile("[0-9A-Za-z+/]{40}|(?i:\\bage1[0-9a-z])");
    private static final Pattern CONTINUATION = Pattern.compile("[0-9a-z]+");
    private static final int POST_QUANTUM_RECIPIENT_LENGTH = 1959;

    private final String text;
    private final boolean holdsAgeKeys;
    private final List<SshPublicLine> sshLines;

    KeyList(String mended) {
        text = unwrapped(mended);
        sshLines = SshPublicLine.all(text);
        holdsAgeKeys = text.lines()
                .anyMatch(line -> AgeKeyType.KEY.matcher(withoutComment(line)).find());
    }

    List<SshPublicLine> sshLines() {
        return sshLines;
    }

    public boolean holdsAgeKeys() {
        return holdsAgeKeys;
    }

    /** Whether there are keys, but nothing outside comments. */
    boolean isCommentedOut() {
        return text.lines().allMatch(line -> withoutComment(line).isEmpty()) && mentionsKey(text);
    }

    public <I> List<I> identities(Function<String, I> parse, Consumer<String> passedOver) {
        List<I> identities = new ArrayList<>();
        List<String> unsupported = new ArrayList<>();
        forEachLine((line, number) -> {
            Matcher key = AgeKeyType.KEY.matcher(withoutComment(line));
            while (key.find()) {
                if (key.group("secret") != null && isSupported(key.group())) {
                    identities.add(onLine(number, () -> parse.apply(key.group())));
                } else if (key.group("secret") != null) {
                    unsupported.add(description(key.group(), number));
                }
            }
        });
        if (identities.isEmpty()) {
            throw new InvalidInputException(
                    unsupported.isEmpty()
                            ? "This is a public age key. Decrypting takes the secret one."
                            : notSupported(unsupported.get(0)));
        }
        unsupported.forEach(key -> passedOver.accept(key + ", which is not supported"));
        return identities;
    }

    /**
     * The keys that can be encrypted to. A damaged one throws.
     *
     * @param allowProse whether a line with nothing like a key on it is harmless, as in a mail
     * @param unusable gets a message for each possible recipient that is left out
     */
    public <R> List<R> recipients(
            boolean allowProse, Function<String, R> ofAge, Function<OpenSshKey, R> ofSsh, Consumer<String> unusable) {
        List<R> recipients = new ArrayList<>();
        BitSet taken = new BitSet();
        Set<String> seen = new HashSet<>();
        for (SshPublicLine line : sshLines) {
            boolean supported = line.isEcdsa() || line.isEd25519() || line.isRsa();
            taken.set(line.line(), (supported ? line.lastLine() : line.line()) + 1);
            if (!supported) {
                unusable.accept(notSupported(line.description()));
            } else if (seen.add(line.digits())) {
                OpenSshKey key = onLine(line.line(), line::recipientKey);
                if (onLine(line.line(), () -> isWeak(key))) {
                    unusable.accept("Line " + line.line() + " has an RSA key of fewer than " + RsaKeys.MIN_BITS
                            + " bits, which is too weak.");
                } else {
                    recipients.add(onLine(line.line(), () -> ofSsh.apply(key)));
                }
            }
        }
        forEachLine((line, number) -> {
            String content = withoutComment(line);
            Matcher key = AgeKeyType.KEY.matcher(content);
            boolean hasAgeKey = key.find();
            Pattern suspect = allowProse || hasAgeKey ? KEY_LIKE_WORD : ANY_WORD;
            if ((hasAgeKey || !taken.get(number))
                    && suspect.matcher(key.replaceAll("")).find()) {
                unusable.accept("Line " + number + " is not an age key, an OpenSSH key or a # comment.");
            } else if (!content.isEmpty() && mentionsKey(line.substring(commentStart(line)))) {
                unusable.accept("Line " + number + " has a key in its # comment, as if line ends were lost.");
            }
            for (key.reset(); key.find(); ) {
                if (isSupported(key.group())) {
                    recipients.add(onLine(number, () -> ofAge.apply(key.group())));
                } else {
                    unusable.accept(notSupported(description(key.group(), number)));
                }
            }
        });
        return recipients;
    }

    private static boolean isWeak(OpenSshKey key) {
        return key.isRsa() && key.rsaPublicKey().getModulus().bitLength() < RsaKeys.MIN_BITS;
    }

    /** Keeps no list of lines, which for short ones would take far more memory than the text. */
    private void forEachLine(ObjIntConsumer<String> action) {
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            action.accept(lines.next(), number);
        }
    }

    /** A post-quantum recipient is too long for a line of mail. Empty lines take the place of those that are joined. */
    private static String unwrapped(String mended) {
        StringBuilder text = new StringBuilder(mended.length() + 1);
        int lineEnds = 0;
        int missing = 0;
        for (Iterator<String> lines = mended.lines().iterator(); lines.hasNext(); lineEnds++) {
            String line = lines.next().strip();
            String content = withoutComment(line);
            if (missing <= 0 || !CONTINUATION.matcher(content).matches()) {
                text.append("\n".repeat(lineEnds));
                lineEnds = 0;
                boolean postQuantum = line.startsWith(AgeKeyType.POST_QUANTUM.recipientPrefix());
                missing = postQuantum ? POST_QUANTUM_RECIPIENT_LENGTH : 0;
            }
            missing -= content.length();
            text.append(missing > 0 ? content : line);
        }
        return text.toString();
    }

    private static boolean mentionsKey(String comment) {
        return AgeKeyType.KEY.matcher(comment).find() || SshPublicLine.isMentioned(comment);
    }

    public static String notSupported(String key) {
        return "Encryption takes EC keys, age's own, ssh-ed25519 and ssh-rsa, and " + key + " is not supported.";
    }

    public static boolean isSupported(String key) {
        return AgeKeyType.of(key).filter(AgeKeyType::isSupported).isPresent();
    }

    private static String description(String key, int line) {
        return AgeKeyType.of(key)
                        .map(type -> "the age " + type.label() + " key")
                        .orElse("the unknown type of age key") + " on line " + line;
    }

    private static <T> T onLine(int number, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException("Line " + number + ": " + e.getMessage(), e);
        }
    }

    private static String withoutComment(String line) {
        return line.substring(0, commentStart(line)).strip();
    }

    private static int commentStart(String line) {
        int hash = line.startsWith("@revoked") ? 0 : line.indexOf('#');
        return hash < 0 ? line.length() : hash;
    }
}
