package org.tercet.app.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.text.BareBytes;

/**
 * A key in a {@code .pub}, {@code authorized_keys} or {@code known_hosts} file.
 *
 * @param line where it starts, counted from 1
 * @param lastLine where it ends, which differs if it was wrapped
 * @param type OpenSSH's name for it
 * @param digits its blob in base64, or only the start if it is of a type that is not read
 */
record SshPublicLine(int line, int lastLine, String type, String digits) {
    private static final Pattern TYPE = Pattern.compile(
            "((?:sk-)?(?:ecdsa-sha2-nistp(?:256|384|521)|ssh-ed25519|ssh-rsa|ssh-dss)(?:[-\\w]{0,16}@openssh\\.com)?)\\s*+(?=AAAA)");

    /** Enough of a blob to hold the name of its type, which is all that a refusal needs. */
    private static final int TYPE_DIGITS = 64;

    /** More than fit into a key file, if they are whole. */
    private static final int MAX_KEYS = 16_384;

    /** The keys in their order, without those that are commented out or revoked. */
    static List<SshPublicLine> all(String mended) {
        List<SshPublicLine> found = new ArrayList<>();
        Matcher type = TYPE.matcher(mended);
        int line = 1;
        boolean disabled = false;
        for (int counted = 0; type.find(); ) {
            for (; counted < type.start(); counted++) {
                boolean startsWord = counted == 0 || Character.isWhitespace(mended.charAt(counted - 1));
                disabled |= startsWord && (mended.charAt(counted) == '#' || mended.startsWith("@revoked", counted));
                if (mended.charAt(counted) == '\n') {
                    line++;
                    disabled = false;
                }
            }
            if (!disabled) {
                found.add(read(mended, type, line));
            }
            if (found.size() > MAX_KEYS) {
                throw new InvalidInputException("This holds too many OpenSSH keys: the limit is " + MAX_KEYS + ".");
            }
        }
        return found;
    }

    /** Whether there is a key anywhere, even one that is commented out. */
    static boolean isMentioned(String mended) {
        return TYPE.matcher(mended).find();
    }

    boolean isEcdsa() {
        return type.startsWith("ecdsa") && !type.contains("@");
    }

    boolean isEd25519() {
        return type.equals("ssh-ed25519");
    }

    byte[] blob() {
        return BareBytes.base64(digits)
                .orElseThrow(() ->
                        new InvalidInputException("The OpenSSH key on line " + line + " is damaged or truncated."));
    }

    String description() {
        return "the " + type + " key on line " + line;
    }

    /** The type fixes the length, so a line that was wrapped can be joined without taking in its comment. */
    private static SshPublicLine read(String text, MatchResult type, int line) {
        int count = blobDigits(type.group(1));
        int lastLine = line + (int) type.group().chars().filter(c -> c == '\n').count();
        StringBuilder digits = new StringBuilder();
        boolean joined = false;
        int end = type.end();
        for (; end < text.length() && digits.length() < count; end++) {
            char c = text.charAt(end);
            if (Character.isWhitespace(c)) {
                joined = true;
                lastLine += c == '\n' ? 1 : 0;
            } else {
                digits.append(c);
            }
        }
        // Half of all strings are Ed25519 keys, so nothing later would show that a short one was made up from a
        // comment.
        boolean endsInAWord = end < text.length() && !Character.isWhitespace(text.charAt(end));
        boolean cutShort = type.group(1).equals("ssh-ed25519") && joined && endsInAWord;
        return new SshPublicLine(line, cutShort ? line : lastLine, type.group(1), cutShort ? "" : digits.toString());
    }

    private static int blobDigits(String type) {
        return switch (type) {
            case "ecdsa-sha2-nistp256" -> 139;
            case "ecdsa-sha2-nistp384" -> 182;
            case "ecdsa-sha2-nistp521" -> 230;
            case "ssh-ed25519" -> 68;
            default -> TYPE_DIGITS;
        };
    }
}
