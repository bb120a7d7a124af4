package org.tercet.bench.lanes;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tercet.curve.Lanes;

/**
 * What {@link Lanes#status} says about one kind of work.
 *
 * @param words "on: …" or "off: …"
 */
public record LaneStatus(String words, boolean inLevels) {
    private static final Pattern GAIN = Pattern.compile("([0-9.]+) times as fast");

    /** The name under which a run keeps the status of a curve's lanes. */
    public static String fact(String curve) {
        return "status of the lanes on " + curve;
    }

    /** Finds the line that begins with {@code work}, or else the reason for all. If the status changed, "off" counts. */
    public static LaneStatus of(String status, String work) {
        return status.lines()
                .filter(line -> line.startsWith(work))
                .map(line -> new LaneStatus(line.substring(line.indexOf(": ") + 2), line.contains("in levels:")))
                .min(Comparator.comparing(LaneStatus::serves))
                .orElse(new LaneStatus(status, false));
    }

    public boolean serves() {
        return words.startsWith("on");
    }

    /** The speed-up over the scalar code that the gate found, or NaN if it ran no race. */
    public double gainInRace() {
        Matcher gain = GAIN.matcher(words);
        return gain.find() ? Double.parseDouble(gain.group(1)) : Double.NaN;
    }
}
