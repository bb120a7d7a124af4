package org.tercet.bench.machine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A reading of the CPU's temperature and of a Raspberry Pi's throttling flags, where the machine has them. */
public record Thermal(@Nullable Double celsius, @Nullable Integer throttleFlags) {
    public static final Thermal UNKNOWN = new Thermal(null, null);

    private static final List<String> CAUSES =
            List.of("under-voltage", "frequency capped", "throttled", "soft temperature limit");
    private static final int SINCE_BOOT_SHIFT = 16;

    public static Thermal read() {
        return read(Path.of("/"), SystemFiles.output("vcgencmd", "get_throttled"));
    }

    static Thermal read(Path root, Optional<String> vcgencmdOutput) {
        Optional<Double> celsius = SystemFiles.number(root.resolve("sys/class/thermal/thermal_zone0/temp"))
                .map(millidegrees -> millidegrees / 1000.0);
        Optional<Integer> flags = vcgencmdOutput
                .filter(line -> line.matches("throttled=0x\\p{XDigit}{1,7}"))
                .map(line -> Integer.decode(line.substring(line.indexOf('=') + 1)));
        return new Thermal(celsius.orElse(null), flags.orElse(null));
    }

    /** The higher temperature, and the flags of both. */
    public Thermal worst(Thermal other) {
        Double hottest = celsius;
        if (other.celsius != null) {
            hottest = celsius == null ? other.celsius : Math.max(celsius, other.celsius);
        }
        Integer flags = throttleFlags;
        if (other.throttleFlags != null) {
            flags = throttleFlags == null ? other.throttleFlags : throttleFlags | other.throttleFlags;
        }
        return new Thermal(hottest, flags);
    }

    public String describe() {
        List<String> parts = new ArrayList<>();
        if (celsius != null) {
            parts.add(String.format(Locale.ROOT, "at most %.1f °C", celsius));
        }
        if (throttleFlags != null) {
            if (throttleFlags == 0) {
                parts.add("no throttling");
            }
            for (int bit = 0; bit < CAUSES.size(); bit++) {
                if ((throttleFlags >> bit & 1) != 0) {
                    parts.add(CAUSES.get(bit) + " during the run");
                } else if ((throttleFlags >> (bit + SINCE_BOOT_SHIFT) & 1) != 0) {
                    parts.add(CAUSES.get(bit) + " at some time since boot");
                }
            }
        }
        return parts.isEmpty() ? "not measured" : String.join(", ", parts);
    }
}
