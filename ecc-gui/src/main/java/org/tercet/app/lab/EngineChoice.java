package org.tercet.app.lab;

import org.tercet.InvalidInputException;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/**
 * How this side multiplies points. It never travels: each side of an exchange has its own.
 *
 * @param threads how many threads work on it; only {@link Threading#LEVELS} leaves a choice
 */
public record EngineChoice(Coordinates coordinates, Algorithm algorithm, Threading threading, int threads) {
    public static final int MAX_THREADS = 8;

    public EngineChoice {
        if (threading == Threading.PIPELINE && !Pipeline.supports(algorithm)) {
            throw new InvalidInputException("The pipeline works from right to left. Choose the algorithm "
                    + Algorithm.BINARY_RTL.title() + " or " + Algorithm.NAF.title() + ".");
        }
        threads = switch (threading) {
            case SEQUENTIAL -> 1;
            case PIPELINE -> 2;
            case LEVELS -> threads;
        };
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
