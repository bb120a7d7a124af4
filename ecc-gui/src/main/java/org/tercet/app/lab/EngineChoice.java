package org.tercet.app.lab;

import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;

/**
 * How this side multiplies points. It is never sent: each side of an exchange has its own.
 *
 * @param threads how many threads work on it; only {@link Threading#LEVELS} leaves a choice
 */
public record EngineChoice(
        Coordinates coordinates, Algorithm algorithm, Reduction reduction, Threading threading, int threads) {
    public static final int MAX_THREADS = 8;

    public EngineChoice {
        threads = switch (threading) {
            case SEQUENTIAL -> 1;
            case PIPELINE -> 2;
            case LEVELS -> threads;
        };
    }

    /** With the paper's reduction, by division. */
    public EngineChoice(Coordinates coordinates, Algorithm algorithm, Threading threading, int threads) {
        this(coordinates, algorithm, Reduction.DIVISION, threading, threads);
    }

    public EngineChoice inSequence() {
        return new EngineChoice(coordinates, algorithm, reduction, Threading.SEQUENTIAL, 1);
    }

    /** The most products in a level of its schedules. */
    public int width() {
        return threading == Threading.LEVELS ? threads : 1;
    }

    BigIntegerMultiplier sequential() {
        return BigIntegerMultiplier.builder()
                .coordinates(coordinates)
                .algorithm(algorithm)
                .reduction(reduction)
                .build();
    }

    public String describeThreads() {
        return threading == Threading.LEVELS
                ? "Levels on " + threads + (threads == 1 ? " thread" : " threads")
                : threading.title();
    }

    public String describe() {
        return coordinates.title() + " · " + algorithm.title() + " · " + describeThreads();
    }
}
