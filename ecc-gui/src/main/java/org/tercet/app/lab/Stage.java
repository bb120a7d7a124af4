package org.tercet.app.lab;

import java.util.List;

/**
 * One finished step of an experiment.
 *
 * @param rule what the step does, in a line
 * @param values what came out; of a long list of points, the first few
 * @param nanos the time of the work alone, without the formatting of its values
 */
public record Stage(String title, String rule, List<Value> values, long nanos) {
    public Stage {
        values = List.copyOf(values);
    }

    /** A number, a point or a text, with its name. */
    public record Value(String name, String text) {}
}
