package org.tercet.app.lab;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.curve.CurveParameters;
import org.tercet.parallel.Schedule;
import org.tercet.study.Algorithm;
import org.tercet.study.Trace;
import org.tercet.study.Trace.Multiple;
import org.tercet.study.Trace.Operation;

/** The trace of one k·P, put into words. Every value is the engine's own. */
public record Walkthrough(
        LabCurve curve,
        EngineChoice engine,
        List<BigInteger> point,
        BigInteger k,
        Trace trace,
        Map<Trace.Kind, Schedule> schedules) {
    private static final Pattern NAME_OR_A = Pattern.compile("[A-Z][A-Za-z0-9]*|(\\d*)a");

    /** An empty {@code typedPoint} stands for G. */
    public static Walkthrough of(LabCurve curve, EngineChoice engine, String typedPoint, String typedK) {
        CurveParameters at = curve.at("P", typedPoint);
        BigInteger k = TypedNumber.of("k", typedK);
        if (k.signum() <= 0) {
            throw new InvalidInputException("Give a k of 1 or more.");
        }
        Trace trace = engine.sequential().traceVarTime(at, k);
        Map<Trace.Kind, Schedule> schedules = new EnumMap<>(Trace.Kind.class);
        for (Operation operation : trace.operations()) {
            schedules.computeIfAbsent(
                    operation.kind(),
                    kind -> Schedule.ofTraced(curve.form(), engine.coordinates(), kind, engine.width()));
        }
        return new Walkthrough(curve, engine, List.of(at.gx(), at.gy()), k, trace, schedules);
    }

    /** Such as {@code 27P = (3, 13)}. */
    public String answer() {
        return name(k) + " = " + brief(trace.product());
    }

    /** The digits from the top down. One with a subscript 3 follows a tripling. */
    public List<String> digits() {
        List<String> digits = new ArrayList<>();
        trace.digits()
                .forEach(digit -> digits.add(Notation.typeset("" + digit.value()) + (digit.base() == 3 ? "₃" : "")));
        if (engine.algorithm() == Algorithm.BINARY_RTL) {
            Collections.reverse(digits);
        }
        return digits;
    }

    /** The number that the digits spell, which Faye's reduction changes. */
    public String digitsCaption() {
        return "Digits of " + Notation.brief(trace.product().times().abs());
    }

    /** Where an operation's digit stands among {@link #digits}; −1 if it has none. */
    public int digitOf(Operation operation) {
        int index = operation.digit();
        return index >= 0 && engine.algorithm() == Algorithm.BINARY_RTL
                ? trace.digits().size() - 1 - index
                : index;
    }

    /** Such as {@code 8P − P = 7P}. */
    public String title(Operation operation) {
        BigInteger first = operation.operands().get(0).times();
        String result = name(operation.result().times());
        return switch (operation.kind()) {
            case DOUBLING -> "Double " + name(first) + " to " + result;
            case TRIPLING -> "Triple " + name(first) + " to " + result;
            case ADDITION, MIXED_ADDITION -> {
                BigInteger second = operation.operands().get(1).times();
                yield first.signum() == 0
                        ? "Start with " + result
                        : name(first) + (second.signum() < 0 ? " − " : " + ") + name(second.abs()) + " = " + result;
            }
            case TO_AFFINE -> "Back to (x, y)";
        };
    }

    /** The title with the point that comes out, short enough for a list. */
    public String summary(Operation operation) {
        return operation.kind() == Trace.Kind.TO_AFFINE
                ? title(operation)
                : title(operation) + " = " + brief(operation.result());
    }

    private static String brief(Multiple multiple) {
        List<BigInteger> xy = multiple.affine();
        return xy.isEmpty() ? "∞" : "(" + Notation.brief(xy.get(0)) + ", " + Notation.brief(xy.get(1)) + ")";
    }

    public Schedule schedule(Operation operation) {
        return Objects.requireNonNull(schedules.get(operation.kind()));
    }

    public Map<String, String> corrections(Operation operation) {
        return Corrections.of(curve.form(), engine.coordinates(), operation.kind());
    }

    /** The last level of an operation. Level 0 holds its inputs, and is the only one if it runs no formula. */
    public int lastLevel(Operation operation) {
        return operation.values().isEmpty() ? 0 : schedule(operation).levels().size();
    }

    /** What happens at one level. The last one also says what has come out. */
    public String working(Operation operation, int level) {
        if (operation.values().isEmpty()) {
            return "∞ is the identity, so no formula runs.\n" + outcome(operation);
        }
        Schedule schedule = schedule(operation);
        List<String> lines = new ArrayList<>();
        if (level == 0) {
            lines.add(introduction(operation));
            schedule.inputs().forEach(input -> lines.add(input + " = " + value(operation, input)));
            return String.join("\n", lines);
        }
        Map<String, String> corrections = corrections(operation);
        for (Schedule.Step step : schedule.levels().get(level - 1).steps()) {
            lines.add(working(operation, step));
            if (corrections.containsKey(step.name())) {
                lines.add("   corrects " + corrections.get(step.name()));
            }
        }
        if (level == schedule.levels().size()
                && schedule.levels().stream()
                        .flatMap(each -> each.steps().stream())
                        .anyMatch(step -> invertsZero(operation, step))) {
            lines.add("The denominator was 0, so these values are discarded.");
            lines.add(
                    operation.result().affine().isEmpty()
                            ? outcome(operation)
                            : "The two points are the same, so a doubling follows.");
        } else if (level == schedule.levels().size()) {
            schedule.outputs().forEach((name, step) -> lines.add(name + " = " + value(operation, step)));
            String z = schedule.outputs().get("Z3");
            boolean vanished = z != null && value(operation, z).signum() == 0;
            lines.add(
                    vanished && !operation.result().affine().isEmpty()
                            ? "Z3 is 0: the two points are the same, so a doubling follows."
                            : outcome(operation));
        }
        return String.join("\n", lines);
    }

    public String toText() {
        StringBuilder text = new StringBuilder(curve.describe() + "\n" + engine.describe() + "\n");
        text.append("k = ")
                .append(k)
                .append(", P = ")
                .append(Notation.point(point))
                .append('\n');
        text.append(digitsCaption())
                .append(": ")
                .append(String.join(" ", digits()))
                .append('\n');
        for (Operation operation : trace.operations()) {
            text.append('\n').append(title(operation)).append('\n');
            for (int level = 0, last = lastLevel(operation); level <= last; level++) {
                text.append(working(operation, level).indent(2));
            }
        }
        return text + "\nk·P = " + Notation.point(trace.product().affine()) + "\n";
    }

    private String introduction(Operation operation) {
        String purpose = operation.digit() < 0 && operation.kind() != Trace.Kind.TO_AFFINE ? "For the table. " : "";
        String meaning = switch (engine.coordinates()) {
            case AFFINE -> "(X, Y)";
            case HOMOGENEOUS -> "(X/Z, Y/Z)";
            case LOPEZ_DAHAB -> "(X/Z, Y/Z²)";
            case JACOBIAN -> "(X/Z², Y/Z³)";
            case EXTENDED_JACOBIAN -> "(X/Z², Y/Z³), and ZZ is Z²";
        };
        return purpose + "A point is " + meaning + "."
                + (operation.kind() == Trace.Kind.MIXED_ADDITION ? " The second has Z = 1." : "");
    }

    private boolean invertsZero(Operation operation, Schedule.Step step) {
        return step.expression().startsWith("1/")
                && value(operation, step.name()).signum() == 0;
    }

    /** On a small curve, with the numbers put in. */
    private String working(Operation operation, Schedule.Step step) {
        String rule = step.name() + " = " + Notation.typeset(step.expression());
        if (invertsZero(operation, step)) {
            return rule + " does not exist, as " + step.operands().get(0) + " is 0. The engine goes on with 0.";
        }
        if (curve.small().isEmpty()) {
            return rule + " = " + value(operation, step.name());
        }
        String numbers = NAME_OR_A.matcher(step.expression()).replaceAll(match -> {
            String factor = match.group(1);
            return factor == null
                    ? value(operation, match.group()).toString()
                    : factor
                            + (factor.isEmpty() ? "" : "*")
                            + curve.parameters().a();
        });
        String rest = "= " + Notation.typeset(numbers) + " ≡ " + value(operation, step.name());
        return rule + (step.operands().size() > 1 && step.expression().contains(" ") ? "\n   " : " ") + rest;
    }

    private static String outcome(Operation operation) {
        return "So " + name(operation.result().times()) + " = "
                + Notation.point(operation.result().affine());
    }

    private static BigInteger value(Operation operation, String name) {
        return Objects.requireNonNull(operation.values().get(name), name);
    }

    private static String name(BigInteger times) {
        return times.abs().equals(BigInteger.ONE) ? (times.signum() < 0 ? "−P" : "P") : Notation.brief(times) + "P";
    }
}
