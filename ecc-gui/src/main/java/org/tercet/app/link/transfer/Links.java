package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.BiPredicate;
import org.tercet.app.io.FileNames;

/** Reads, judges and makes symbolic links. A target is text, with slashes on every system. */
final class Links {
    private Links() {}

    /** The link's target, as it is spelt. */
    static String read(Path link) throws IOException {
        Path target = Files.readSymbolicLink(link);
        if (target.getRoot() != null) {
            throw Source.unsendable(link, "a link to an absolute path");
        }
        for (Path part : target) {
            if (!SafeNames.isCarried(part, FileNames.display(part))) {
                throw Source.unsendable(link, "its target is not valid unicode text");
            }
        }
        String text = FileNames.display(target).replace(link.getFileSystem().getSeparator(), "/");
        return target.toString().endsWith("/") && !text.endsWith("/") ? text + "/" : text;
    }

    /**
     * Whether a link at that path cannot lead out of its top folder, whatever other such links there are. Each
     * {@code ..} must leave a real folder that was reached through real folders alone, so its meaning is known. Any
     * other part only goes down, or follows a link that stays inside too.
     *
     * @param levels how many folders lie between the top folder and the link
     * @param isOffered whether a folder, so many levels below the top one, is part of the offer
     */
    static boolean staysInside(Path link, String target, int levels, BiPredicate<Path, Integer> isOffered) {
        Path at = requireNonNull(link.getParent());
        int depth = levels;
        boolean known = true;
        for (String part : target.split("/", -1)) {
            if (part.equals("..")) {
                if (!known || depth-- == 0) {
                    return false;
                }
                at = requireNonNull(at.getParent());
            } else if (known && !part.isEmpty() && !part.equals(".")) {
                at = FileNames.resolve(at, part);
                depth++;
                known = Files.isDirectory(at, LinkOption.NOFOLLOW_LINKS) && isOffered.test(at, depth);
            }
        }
        return !target.isEmpty() && !target.startsWith("/");
    }

    static void create(Path link, String target) throws IOException {
        Path path;
        if (link.getFileSystem().getSeparator().equals("/")) {
            // Only by way of a URI does Java keep a last slash, and any name in any locale.
            String escaped = HexFormat.of().withPrefix("%").formatHex(target.getBytes(StandardCharsets.UTF_8));
            Path absolute = link.getFileSystem().provider().getPath(URI.create("file:///" + escaped));
            path = absolute.subpath(0, absolute.getNameCount());
        } else {
            path = link.getFileSystem().getPath(target);
        }
        Files.createSymbolicLink(link, path);
    }

    /** Windows without the privilege, memory cards and some shares cannot. The path must be free, and stays so. */
    static boolean canBeMadeAt(Path probe) throws IOException {
        try {
            create(probe, "probe");
            return Files.isSymbolicLink(probe);
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        } finally {
            Files.deleteIfExists(probe);
        }
    }
}
