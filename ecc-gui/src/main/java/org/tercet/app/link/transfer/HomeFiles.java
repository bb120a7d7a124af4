package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;

/** Knows Tercet's home folders and what lies in them under any name, since a link or a mount can give a file several. */
final class HomeFiles {
    private final List<Path> folders = new ArrayList<>();
    private final List<Kept> files = new ArrayList<>();

    /** The size and name spare the disk a question for most other files. The name stays if the file is rewritten. */
    private record Kept(Path path, long size, String name) {}

    HomeFiles(Set<Path> homes) throws IOException {
        for (Path home : homes) {
            if (Files.isDirectory(home)) {
                folders.add(home);
                Folders.forEachChild(home, this::add);
            }
        }
    }

    /** {@code atTop} is false for what a walk has found in a folder that it has asked about. */
    boolean contains(Path path, Header header, boolean atTop) throws IOException {
        if (header.kind() == Header.Kind.FOLDER ? isFolder(path) : isFile(path, header)) {
            return true;
        }
        try {
            for (Path up = atTop ? path.toRealPath().getParent() : null; up != null; up = up.getParent()) {
                if (isFolder(up)) {
                    return true;
                }
            }
        } catch (NoSuchFileException unlinked) {
            // A path in /dev/fd can lead to a file that is in no folder.
        }
        return false;
    }

    boolean isFolder(Path path) throws IOException {
        for (Path folder : folders) {
            if (isSame(path, folder)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFile(Path path, Header header) throws IOException {
        for (Kept file : files) {
            if ((file.size() == header.size() || file.name().equals(header.name())) && isSame(path, file.path())) {
                return true;
            }
        }
        return false;
    }

    private void add(Path child) throws IOException {
        try {
            if (Files.isDirectory(child)) {
                folders.add(child);
            } else if (Files.isRegularFile(child) && Files.size(child) > 0) {
                files.add(new Kept(child, Files.size(child), FileNames.name(child.toRealPath())));
            }
        } catch (NoSuchFileException removed) {
            // It was the draft of a file that is being replaced.
        }
    }

    private static boolean isSame(Path path, Path own) throws IOException {
        try {
            return Files.isSameFile(path, own);
        } catch (NoSuchFileException removed) {
            return false;
        }
    }
}
