package org.tercet.app.ui.widget;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Lets a component take dropped or pasted files, and leaves its handling of text as it was. */
public final class FileDrop extends TransferHandler {
    private final @Nullable TransferHandler textHandler;
    private final Consumer<List<Path>> receiver;

    private FileDrop(@Nullable TransferHandler textHandler, Consumer<List<Path>> receiver) {
        this.textHandler = textHandler;
        this.receiver = receiver;
    }

    /** The receiver gets at least one path. */
    public static void install(JComponent target, Consumer<List<Path>> receiver) {
        target.setTransferHandler(new FileDrop(target.getTransferHandler(), receiver));
    }

    @Override
    public boolean canImport(TransferSupport support) {
        if (!support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            return textHandler != null && textHandler.canImport(support);
        }
        if (support.isDrop()) {
            // A move would tell the file manager to delete the original.
            if ((support.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            support.setDropAction(COPY);
        }
        return true;
    }

    @Override
    public boolean importData(TransferSupport support) {
        List<Path> files = filesIn(support);
        if (files.isEmpty()) {
            return textHandler != null && textHandler.importData(support);
        }
        receiver.accept(files);
        return true;
    }

    private static List<Path> filesIn(TransferSupport support) {
        try {
            List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            return files.stream().map(file -> ((File) file).toPath()).toList();
        } catch (UnsupportedFlavorException | IOException notFiles) {
            return List.of();
        }
    }

    @Override
    public void exportToClipboard(JComponent source, Clipboard clipboard, int action) {
        if (textHandler != null) {
            textHandler.exportToClipboard(source, clipboard, action);
        }
    }
}
