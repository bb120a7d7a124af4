package org.tercet.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The trace test for the batches of Ed25519 and X25519. A JVM with the lanes forced on calls it too. */
public class Batch25519TraceTest {
    @Test
    void everySecretLeavesOneTrace() throws ReflectiveOperationException {
        requireOneTrace("Ed25519Signer.signAll", "Ladder.encodeAll");
    }

    /** Takes a method that signing must reach, and one that agreement must. Verifying is the leaky control. */
    @SuppressWarnings("unchecked")
    public static void requireOneTrace(String inSigning, String inAgreement) throws ReflectiveOperationException {
        var work = (BiFunction<String, byte[], Runnable>) new TracingLoader()
                .loadClass(Batch25519Work.class.getName())
                .getConstructor()
                .newInstance();
        List<byte[]> secrets = Stream.of("00", "ff", "c6")
                .map(pattern -> HexFormat.of().parseHex(pattern.repeat(32)))
                .toList();
        for (String operation :
                List.of("signing", "base point multiples", "agreement", "ladders on any points", "verifying")) {
            // The first run initialises classes and builds tables.
            work.apply(operation, secrets.get(0)).run();
            Trace first = Trace.of(work.apply(operation, secrets.get(0)));
            if (operation.equals("signing") || operation.equals("agreement")) {
                String reached = operation.equals("signing") ? inSigning : inAgreement;
                assertThat(first.methods()).anyMatch(method -> method.endsWith(reached));
            }
            for (byte[] secret : secrets.subList(1, secrets.size())) {
                var differences = Trace.of(work.apply(operation, secret)).differences(first);
                assertThat(differences.isEmpty())
                        .as("one trace for %s, but for %s", operation, differences)
                        .isEqualTo(!operation.equals("verifying"));
            }
        }
    }
}
