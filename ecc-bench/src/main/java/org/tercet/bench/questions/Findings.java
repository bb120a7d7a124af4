package org.tercet.bench.questions;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tercet.bench.stats.Estimate;

/** Sentences about speed-ups. One is written only if each figure in it has an interval, so a busy run gets none. */
final class Findings {
    /** An interval that holds 1 and is narrower than this factor shows that two things are about as fast. */
    private static final double NARROW = 1.4;

    private final List<String> sentences = new ArrayList<>();

    /** Each {@code {}} in the sentence becomes a speed-up in words, such as "1.3 times as fast as". */
    Findings add(String sentence, Estimate... speedUps) {
        if (Arrays.stream(speedUps).allMatch(Estimate::hasInterval)) {
            String text = sentence;
            for (Estimate speedUp : speedUps) {
                text = text.replaceFirst("\\{}", words(speedUp));
            }
            sentences.add(text);
        }
        return this;
    }

    /** The {@code {}} becomes the least and the greatest of those that were measured: "0.5 to 2.1 times as fast as". */
    Findings addRange(String sentence, List<Estimate> speedUps) {
        DoubleSummaryStatistics range = speedUps.stream()
                .filter(Estimate::hasInterval)
                .mapToDouble(Estimate::value)
                .summaryStatistics();
        if (range.getCount() > 0) {
            String ends = Stream.of(range.getMin(), range.getMax())
                    .map(Findings::round)
                    .distinct()
                    .collect(Collectors.joining(" to "));
            sentences.add(sentence.replace("{}", ends + " times as fast as"));
        }
        return this;
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }

    String text() {
        return String.join(" ", sentences);
    }

    private static String words(Estimate speedUp) {
        if (speedUp.low() > 1 || speedUp.high() < 1) {
            return round(speedUp.value()) + " times as fast as";
        }
        return speedUp.high() < NARROW * speedUp.low() ? "about as fast as" : "not clearly faster or slower than";
    }

    private static String round(double ratio) {
        return BigDecimal.valueOf(ratio).round(new MathContext(2)).toPlainString();
    }
}
