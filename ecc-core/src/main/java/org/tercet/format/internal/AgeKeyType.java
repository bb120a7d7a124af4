package org.tercet.format.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of key that age writes as one word, and how each begins. Letter case does not count. */
public enum AgeKeyType {
    // The first row that matches is the type, so a longer prefix stands before its own beginning.
    POST_QUANTUM("post-quantum", "age1pq1", "AGE-SECRET-KEY-PQ-1"),
    /** age 1.3 encrypts to these two by itself. Their secret half is in hardware, and has no word of its own. */
    TAGGED("hardware (p256tag)", "age1tag1", ""),
    TAGGED_POST_QUANTUM("hardware (mlkem768p256tag)", "age1tagpq1", ""),
    /** A recipient is {@code age1NAME1…}. */
    PLUGIN("plugin", "age1", "AGE-PLUGIN-"),
    X25519("X25519", "age1", "AGE-SECRET-KEY-1");

    /** Finds a key of any type in a line. The group {@code secret} is set if it is an identity. */
    public static final Pattern KEY = Pattern.compile(
            "(?<![\\w+/=-])(?:(?<secret>(?i:AGE-(?:SECRET-KEY|PLUGIN)-[0-9A-Z-]+))|age1[0-9a-z]{20,}|AGE1[0-9A-Z]{20,})");

    /** Bech32 has no digit 1 in its data, but one typed for an l must not make a plugin of an X25519 key. */
    private static final Pattern PLUGIN_RECIPIENT = Pattern.compile("(?i)(?!.{62}$)age1[a-z][a-z0-9._+-]{0,30}1.*");

    private final String label;
    private final String recipientPrefix;
    private final String identityPrefix;

    AgeKeyType(String label, String recipientPrefix, String identityPrefix) {
        this.label = label;
        this.recipientPrefix = recipientPrefix;
        this.identityPrefix = identityPrefix;
    }

    /** The type of a public key, judged by its start alone. */
    public static Optional<AgeKeyType> ofRecipient(String word) {
        return Arrays.stream(values())
                .filter(type -> type == PLUGIN
                        ? PLUGIN_RECIPIENT.matcher(word).matches()
                        : startsWith(word, type.recipientPrefix))
                .findFirst();
    }

    /** The type of a secret key, judged by its start alone. Such a word must never reach a message. */
    public static Optional<AgeKeyType> ofIdentity(String word) {
        return Arrays.stream(values())
                .filter(type -> !type.identityPrefix.isEmpty() && startsWith(word, type.identityPrefix))
                .findFirst();
    }

    /** The type of a public or secret key. */
    public static Optional<AgeKeyType> of(String word) {
        return ofIdentity(word).or(() -> ofRecipient(word));
    }

    public boolean isSupported() {
        return this == X25519 || this == POST_QUANTUM;
    }

    /** The name for messages, as in "an age X25519 key". */
    public String label() {
        return label;
    }

    public String recipientPrefix() {
        return recipientPrefix;
    }

    public String identityPrefix() {
        return identityPrefix;
    }

    private static boolean startsWith(String word, String prefix) {
        return word.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
