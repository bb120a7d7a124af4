package org.tercet.app.cli;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.io.Windows;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs its command, and turns whatever goes wrong into a line or two and an exit status. */
final class Dispatcher {
    private static final int HELP_WIDTH = 100;

    static {
        // Picocli would otherwise load SQL and Groovy classes by reflection at every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
        System.setProperty("picocli.disable.closures", "true");
    }

    private final Shell shell;

    Dispatcher(Shell shell) {
        this.shell = shell;
    }

    int run(String... typed) {
        String[] arguments = withHelpLast(Windows.isHere() ? Wildcards.expand(typed) : typed);
        int status;
        try {
            status = parser(arguments.length == 0 ? "" : arguments[0]).execute(arguments);
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            status = fail(Failures.describe(e));
        }
        boolean outputLost = shell.out().checkError();
        if (outputLost && status == ExitCode.OK) {
            status = fail("Cannot write to standard output.");
        }
        shell.err().flush();
        return status;
    }

    /** Takes {@code ecc help encrypt} for {@code ecc encrypt --help}. */
    private static String[] withHelpLast(String[] typed) {
        if (typed.length == 0 || !typed[0].equals("help")) {
            return typed;
        }
        String[] arguments = Arrays.copyOfRange(typed, 1, typed.length + 1);
        arguments[arguments.length - 1] = "--help";
        return arguments;
    }

    /** Knows the command of this name alone, or all of them if there is none. */
    CommandLine parser(String name) {
        CommandLine parser = new CommandLine(root());
        Object named = Commands.create(name, shell);
        if (named != null) {
            parser.addSubcommand(name, named);
        } else {
            Commands.NAMES.forEach(each -> parser.addSubcommand(each, Commands.create(each, shell)));
        }
        if (named == null || named instanceof MulCommand || named instanceof ScheduleCommand) {
            StudyWords.register(parser); // Linking its converters would slow every other command.
        }
        return parser.setOut(shell.out())
                .setErr(shell.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .registerConverter(Path.class, Dispatcher::path)
                .setParameterExceptionHandler((e, arguments) -> wrongCall(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(e, command));
    }

    private static CommandSpec root() {
        CommandSpec root = CommandSpec.create().name("ecc");
        root.usageMessage()
                .description("Elliptic-curve keys, encryption, signatures and a private link between two machines.")
                .footer("", "With no command, ecc opens its window. `ecc COMMAND --help` explains a command.");
        String version = Dispatcher.class.getPackage().getImplementationVersion();
        return root.version("ecc (Tercet) " + Objects.requireNonNullElse(version, "unpackaged"))
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
    }

    static Path path(String text) {
        if (text.isEmpty()) {
            throw new CommandLine.TypeConversionException("the file name is empty");
        }
        return text.equals("-") ? Shell.STANDARD_INPUT : FileNames.parse(text);
    }

    private int wrongCall(ParameterException e) {
        CommandLine command = e.getCommandLine();
        if (e instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            String word = unmatched.getUnmatched().get(0);
            if (command.getSubcommands().isEmpty()) {
                return wrongCall("Unexpected argument \"" + word + "\".", command);
            }
            List<String> near = unmatched.getSuggestions();
            String hint = near.isEmpty() ? "" : " Did you mean \"" + near.get(0).replaceFirst(".* ", "") + "\"?";
            return wrongCall("Unknown command \"" + word + "\"." + hint, command);
        }
        return wrongCall(String.valueOf(e.getMessage()).replaceFirst("^Error: ", ""), command);
    }

    private int wrongCall(@Nullable String message, CommandLine command) {
        fail(message + "\nSee `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return ExitCode.USAGE;
    }

    private int failure(Exception e, CommandLine command) {
        if (e instanceof UsageException) {
            return wrongCall(e.getMessage(), command);
        }
        if (e instanceof FileAlreadyExistsException) {
            boolean canForce = command.getCommandSpec().findOption("--force") != null;
            return fail(Failures.describe(e) + (canForce ? " Add --force to replace it." : " Choose another name."));
        }
        return fail(Failures.describe(e));
    }

    private int fail(String message) {
        shell.err().println("ecc: " + TerminalText.clean(message));
        return ExitCode.SOFTWARE;
    }
}
