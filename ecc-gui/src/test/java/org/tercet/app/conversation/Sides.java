package org.tercet.app.conversation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts sides for a test, and closes those that it leaves open. */
final class Sides implements AfterEachCallback {
    private final List<Side> started = new ArrayList<>();

    Side start(Path folder) throws IOException {
        return add(new Side(folder));
    }

    Side startLocked(Path folder) throws IOException {
        return add(new Side(folder, false));
    }

    private Side add(Side side) {
        started.add(side);
        return side;
    }

    @Override
    public void afterEach(ExtensionContext context) throws InterruptedException {
        for (Side side : started) {
            side.close();
        }
    }
}
