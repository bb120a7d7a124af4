package org.tercet.docs;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The {@code java} blocks of a Markdown page. Each is the body of a method and shares no variable with the others.
 * Import lines may come first, and a line that ends in {@code // prints TEXT} promises that line of output.
 */
record ExamplePage(List<String> blocks) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");
    private static final Pattern PRINTS = Pattern.compile("// prints (.*)");
    private static final String PACKAGES = """
            org.tercet org.tercet.age org.tercet.curve org.tercet.format org.tercet.key org.tercet.parallel
            org.tercet.provider org.tercet.scheme org.tercet.study
            java.io java.math java.nio.charset java.nio.file java.security java.security.spec
            java.util java.util.concurrent javax.crypto
            """;

    static ExamplePage parse(String markdown) {
        return new ExamplePage(
                BLOCK.matcher(markdown).results().map(m -> m.group(1)).toList());
    }

    List<String> promisedOutput() {
        return PRINTS.matcher(String.join("", blocks))
                .results()
                .map(m -> m.group(1).strip())
                .toList();
    }

    /** Returns a program that runs the blocks in order. */
    String program(String className) {
        String code = blocks.stream().collect(Collectors.joining("}\n{\n", "{\n", "}\n"));
        String imports = Stream.concat(
                        Stream.of(PACKAGES.split("\\s+")).map(name -> "import " + name + ".*;"),
                        IMPORT.matcher(code).results().map(MatchResult::group))
                .collect(Collectors.joining("\n"));
        // java.security has an Identity too.
        return """
                %s
                import org.tercet.age.Identity;
                public class %s {
                public static void main(String[] arguments) throws Exception {
                %s}}
                """.formatted(imports, className, IMPORT.matcher(code).replaceAll(""));
    }
}
