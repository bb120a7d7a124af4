package org.tercet.app.cli;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tercet.app.lab.TypedNumber;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;
import org.tercet.study.Reduction;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converts the option values of {@code mul} and {@code schedule}. */
final class StudyWords {
    static final String COORDINATES = "affine, homogeneous, lopez-dahab, jacobian or extended-jacobian";

    private StudyWords() {}

    /** A number of threads. */
    static final class Threads implements ITypeConverter<Integer> {
        private static final int MAX = 256;

        @Override
        public Integer convert(String word) {
            return TypedNumber.read(word)
                    .filter(threads -> threads.signum() > 0 && threads.compareTo(BigInteger.valueOf(MAX)) <= 0)
                    .orElseThrow(() -> new TypeConversionException("it must be from 1 to " + MAX + ", not " + word))
                    .intValue();
        }
    }

    static void register(CommandLine parser) {
        parser.registerConverter(Coordinates.class, word -> choose(word, Coordinates.values(), Coordinates::id))
                .registerConverter(Algorithm.class, word -> choose(word, Algorithm.values(), Algorithm::id))
                .registerConverter(Reduction.class, word -> choose(word, Reduction.values(), Reduction::id))
                .registerConverter(
                        PointOperation.class, word -> choose(word, PointOperation.values(), PointOperation::id))
                .registerConverter(
                        MulCommand.Engine.class, word -> choose(word, MulCommand.Engine.values(), Enum::name))
                .registerConverter(MulCommand.Split.class, word -> choose(word, MulCommand.Split.values(), Enum::name));
    }

    private static <T> T choose(String word, T[] choices, Function<T, String> id) {
        return Arrays.stream(choices)
                .filter(choice -> id.apply(choice).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("\"" + word + "\" is not one of "
                        + Arrays.stream(choices)
                                .map(id)
                                .collect(Collectors.joining(", "))
                                .toLowerCase(Locale.ROOT)));
    }
}
