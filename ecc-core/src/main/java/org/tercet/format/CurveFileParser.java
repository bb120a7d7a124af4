package org.tercet.format;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.CurveParameters;

/**
 * The syntax of a curve file. {@link java.util.Properties} would lose line numbers, let a repeated key win silently,
 * and drop the rest of a number that mail has wrapped.
 *
 * <p>Lines that set no known key are passed over. That is safe because every number is required, and validation ties
 * each to the others.
 */
final class CurveFileParser {
    static final String VERSION = "1";

    private static final List<String> KEYS = List.of("form", "p", "a", "b", "gx", "gy", "n", "h", "name", "version");
    private static final String KEY = "(" + String.join("|", KEYS) + ")";

    /** Possessive, like the other patterns, so that no line is scanned twice. */
    private static final Pattern FIRST_SETTING = Pattern.compile(
            "[{\"' ]*+" + KEY + "(?:[\"' ]*+[=:]| ++(?=[-+]?\\d[\\p{XDigit}x]*+$|3dik$|weierstrass$))",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern FURTHER_SETTING =
            Pattern.compile("[ ,;\"']" + KEY + "[\"' ]*+[=:]", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMMENT = Pattern.compile("^[!;]|(?:^| )(?:#|//)|(?<=\\d)#");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d++");
    private static final Pattern HEX = Pattern.compile("[-+]?0x\\p{XDigit}++");
    private static final Pattern DECIMAL_RUN_ON = Pattern.compile("[\\d _]++");
    private static final Pattern HEX_RUN_ON = Pattern.compile("[\\p{XDigit} _:]++");

    /** Far more than 1024 bits take. Parsing a number is quadratic, so this comes before validation. */
    private static final int LONGEST_VALUE = 2048;

    private static final int LONGEST_VALUE_SHOWN = 40;

    private final Map<String, Setting> settings = new HashMap<>();

    /** The setting that the next line may continue. */
    private @Nullable Setting open;

    private CurveFileParser() {}

    static CurveParameters parse(String mended) {
        if (mended.isBlank()) {
            throw new InvalidInputException("The curve file is empty.");
        }
        CurveFileParser parser = new CurveFileParser();
        int number = 0;
        for (Iterator<String> lines = mended.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            Matcher comment = COMMENT.matcher(line);
            parser.readLine((comment.find() ? line.substring(0, comment.start()) : line).strip(), ++number);
        }
        parser.close();
        return parser.parameters();
    }

    private void readLine(String line, int number) {
        Matcher first = FIRST_SETTING.matcher(line);
        if (first.lookingAt()) {
            String key = first.group(1);
            int valueStart = first.end();
            Matcher further = FURTHER_SETTING.matcher(line);
            // A name such as "toy a=3" sets nothing. A file that has lost its line breaks has its form on the line.
            boolean onlyName = key.equalsIgnoreCase("name")
                    && !line.toLowerCase(Locale.ROOT).contains("form");
            while (!onlyName && further.find(valueStart)) {
                begin(key, line.substring(valueStart, further.start()), number);
                key = further.group(1);
                valueStart = further.end();
            }
            begin(key, line.substring(valueStart), number);
        } else if (open != null && open.runsOnInto(line)) {
            open = new Setting(open.key(), open.value() + line, open.line());
        } else {
            close();
        }
    }

    private void begin(String key, String value, int line) {
        close();
        open = new Setting(key.toLowerCase(Locale.ROOT), withoutPunctuation(value), line);
    }

    private void close() {
        Setting setting = open;
        if (setting == null) {
            return;
        }
        open = null;
        Setting earlier = settings.putIfAbsent(setting.key(), setting);
        if (earlier != null && !earlier.value().equalsIgnoreCase(setting.value())) {
            throw setting.fault("differs from the value on line " + earlier.line() + ". Keep one of them");
        }
    }

    private CurveParameters parameters() {
        Setting version = settings.get("version");
        if (version != null && !version.value().equals(VERSION)) {
            throw version.fault("is not supported: this release reads version " + VERSION);
        }
        Form form = form();
        Setting name = settings.get("name");
        return new CurveParameters(
                name == null || name.value().isEmpty() ? CurveParameters.UNNAMED : name.value(),
                form,
                required("p").number(),
                required("a").number(),
                form == Form.WEIERSTRASS || settings.containsKey("b")
                        ? required("b").number()
                        : BigInteger.ZERO,
                required("gx").number(),
                required("gy").number(),
                required("n").number(),
                required("h").number());
    }

    private Form form() {
        Setting form = required("form");
        return switch (form.value().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
            case "3dik", "triplingoriented" -> Form.TRIPLING_ORIENTED;
            case "weierstrass", "weierstraß", "shortweierstrass" -> Form.WEIERSTRASS;
            default -> throw form.fault("is neither 3dik nor weierstrass");
        };
    }

    private Setting required(String key) {
        Setting setting = settings.get(key);
        if (setting == null) {
            throw new InvalidInputException(
                    (settings.isEmpty() ? "This is not a curve file." : "The curve file does not give " + key + ".")
                            + " It needs a line KEY = VALUE for form, p, a, b (Weierstrass only), gx, gy, n and h.");
        }
        return setting;
    }

    /** Drops the quotes and separators of JSON and of source code. */
    private static String withoutPunctuation(String value) {
        int start = 0;
        int end = value.length();
        while (start < end && " \"'".indexOf(value.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && " \"',;}".indexOf(value.charAt(end - 1)) >= 0) {
            end--;
        }
        return value.substring(start, end);
    }

    private record Setting(String key, String value, int line) {
        Setting {
            if (value.length() > LONGEST_VALUE) {
                throw new InvalidInputException("Line " + line + " of the curve file: " + key
                        + " is too long. The limit for a field is 1024 bits.");
            }
        }

        boolean runsOnInto(String next) {
            if (value.isEmpty()) {
                return !next.isEmpty();
            }
            if (key.equals("name") || key.equals("form") || key.equals("version")) {
                return false;
            }
            boolean hex = value.contains("0x") || value.contains("0X");
            return (hex ? HEX_RUN_ON : DECIMAL_RUN_ON).matcher(next).matches();
        }

        BigInteger number() {
            String digits = value.toLowerCase(Locale.ROOT).replaceAll("[ _]", "");
            if (DECIMAL.matcher(digits).matches()) {
                return new BigInteger(digits);
            }
            String hex = digits.replace(":", "");
            if (HEX.matcher(hex).matches()) {
                return new BigInteger(hex.replace("0x", ""), 16);
            }
            throw fault("is not a whole number. Write all of its digits, in decimal or in hex after 0x");
        }

        InvalidInputException fault(String problem) {
            String shown =
                    value.length() > LONGEST_VALUE_SHOWN ? value.substring(0, LONGEST_VALUE_SHOWN) + "..." : value;
            return new InvalidInputException("Line " + line + " of the curve file: " + key + " = \""
                    + shown.replaceAll("\\p{C}", "?") + "\" " + problem + ".");
        }
    }
}
