package org.tercet.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.SmallFiles;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/** A text file of the home folder, whose first line names its kind and version. Comments may stand above that. */
final class StoredFile {
    private final Path path;
    private final String kind;
    private final String remedy;

    /** The remedy tells the user what to do if the file is damaged. */
    StoredFile(Path path, String kind, String remedy) {
        this.path = path;
        this.kind = kind;
        this.remedy = remedy;
    }

    Path path() {
        return path;
    }

    /** True also for a dangling link, or when we may not look: only what is surely absent may be made anew. */
    boolean exists() {
        Path folder = path.toAbsolutePath().getParent();
        boolean folderIsAFile = folder != null && Files.isRegularFile(folder);
        return !folderIsAFile && !Files.notExists(path, LinkOption.NOFOLLOW_LINKS);
    }

    byte[] content() throws IOException {
        return SmallFiles.read(path, "a " + kind + " file");
    }

    /** The lines after the first, without blank ones and without spaces at their ends. */
    List<Line> lines(byte[] content) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String text : Text.decode(content, FileNames.display(path)).lines().toList()) {
            number++;
            if (!text.isBlank()) {
                lines.add(new Line(number, text.strip()));
            }
        }
        int header = (int) lines.stream().takeWhile(Line::isComment).count();
        if (header == lines.size()) {
            throw damaged("it is empty");
        }
        String first = lines.remove(header).text();
        if (first.equals(firstLine())) {
            return lines.subList(header, lines.size());
        }
        if (first.matches(kind + " v[1-9][0-9]*")) {
            throw new InvalidInputException(
                    FileNames.display(path) + " was written by a newer version of Tercet. Upgrade this one.");
        }
        throw damaged("it does not start with \"" + firstLine() + "\"");
    }

    /** Replaces the file whole. The caller holds the home folder's lock. */
    void write(List<String> lines) throws IOException {
        AtomicOutput.writePrivate(path, encode(lines), true);
    }

    /** What {@link #write} would store. It keeps the comments above the first line. */
    byte[] encode(List<String> lines) throws IOException {
        StringBuilder text = new StringBuilder();
        comments().forEach(comment -> text.append(comment).append('\n'));
        text.append(firstLine()).append('\n');
        lines.forEach(line -> text.append(line).append('\n'));
        byte[] content = text.toString().getBytes(StandardCharsets.UTF_8);
        if (content.length > SmallFile.MAX_BYTES) {
            throw new InvalidInputException(FileNames.display(path) + " is full: the limit is 1 MiB.");
        }
        return content;
    }

    InvalidInputException damaged(String reason) {
        return new InvalidInputException(
                FileNames.display(path) + " is damaged: " + reason + ".\nIt was left as it is. " + remedy);
    }

    /** Unlike {@link String#strip}, also drops the no-break spaces that come with pasted text. */
    static String trim(String field) {
        return field.replaceAll("^\\h++|(?<!\\h)\\h++$", "");
    }

    private List<String> comments() throws IOException {
        try {
            String text = exists() ? Text.decode(content(), kind) : "";
            return text.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .takeWhile(line -> line.startsWith("#"))
                    .toList();
        } catch (InvalidInputException notText) {
            return List.of();
        }
    }

    String firstLine() {
        return kind + " v1";
    }

    record Line(int number, String text) {
        boolean isComment() {
            return text.startsWith("#");
        }
    }
}
