package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import org.tercet.app.io.FileNames;

/** Finds a name that is not taken, so that nothing received replaces anything. */
final class FreeNames {
    private static final int LAST_DOUBLING = 1 << 30;

    private FreeNames() {}

    /** The number for {@link #path}. */
    static int number(Path folder, String name) {
        return firstFree(number -> Files.exists(path(folder, name, number), LinkOption.NOFOLLOW_LINKS));
    }

    /** Doubles and then bisects, so that the thousandth file of one name costs twenty looks and not a thousand. */
    static int firstFree(IntPredicate isTaken) {
        int taken = 0;
        int free = 1;
        while (isTaken.test(free)) {
            taken = free;
            // A sender can take every power of two, but not every number.
            free = free < LAST_DOUBLING
                    ? 2 * free
                    : ThreadLocalRandom.current().nextInt(LAST_DOUBLING, Integer.MAX_VALUE);
        }
        while (free - taken > 1) {
            int middle = (taken + free) >>> 1;
            if (isTaken.test(middle)) {
                taken = middle;
            } else {
                free = middle;
            }
        }
        return free;
    }

    /** The name must come from {@link SafeNames}. Number 1 is the name itself. */
    static Path path(Path folder, String name, int number) {
        return FileNames.resolve(folder, number == 1 ? name : SafeNames.numbered(name, number));
    }

    /** Moves a file or folder to a free name, and returns that. */
    static Path move(Path from, Path folder, String name) throws IOException {
        while (true) {
            Path to = path(folder, name, number(folder, name));
            try {
                claim(from, to);
                return to;
            } catch (FileAlreadyExistsException takenMeanwhile) {
                // The next round finds another number.
            }
        }
    }

    /** A hard link fails if the name is taken, whereas a move checks first and so can lose a race. */
    private static void claim(Path from, Path to) throws IOException {
        try {
            Files.createLink(to, from);
        } catch (FileAlreadyExistsException e) {
            throw e;
        } catch (FileSystemException | UnsupportedOperationException folderOrNoHardLinks) {
            Files.move(from, to);
            return;
        }
        Files.delete(from);
    }
}
