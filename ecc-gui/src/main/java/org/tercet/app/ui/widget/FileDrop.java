package org.tercet.app.ui.widget;

import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDropEvent;
import java.awt.dnd.DropTargetEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TooManyListenersException;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Lets a component take dropped or pasted files and pictures, and leaves its handling of text as it was. */
public final class FileDrop extends TransferHandler {
    private final @Nullable TransferHandler textHandler;
    private final Receiver receiver;

    /** What takes them. */
    public interface Receiver {
        /** There is at least one path. */
        void files(List<Path> paths);

        default boolean takesPictures() {
            return false;
        }

        default void picture(Image picture) {}

        /** A picture was offered, but the program that holds it did not hand it over. */
        default void pictureLost() {}

        /** Something that would be taken is held over the component, or no longer is. */
        default void hovering(boolean over) {}
    }

    private FileDrop(@Nullable TransferHandler textHandler, Receiver receiver) {
        this.textHandler = textHandler;
        this.receiver = receiver;
    }

    public static void install(JComponent target, Receiver receiver) {
        target.setTransferHandler(new FileDrop(target.getTransferHandler(), receiver));
        DropTargetAdapter leaving = new DropTargetAdapter() {
            @Override
            public void dragExit(DropTargetEvent event) {
                receiver.hovering(false);
            }

            @Override
            public void drop(DropTargetDropEvent event) {
                receiver.hovering(false);
            }
        };
        try {
            if (!GraphicsEnvironment.isHeadless()) {
                target.getDropTarget().addDropTargetListener(leaving);
            }
        } catch (TooManyListenersException e) {
            throw new IllegalStateException("Swing's drop targets take any number of listeners.", e);
        }
    }

    @Override
    public boolean canImport(TransferSupport support) {
        if (!support.isDataFlavorSupported(DataFlavor.javaFileListFlavor) && !isPicture(support)) {
            return textHandler != null && textHandler.canImport(support);
        }
        if (support.isDrop()) {
            // A move would tell the file manager to delete the original.
            if ((support.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            support.setDropAction(COPY);
            receiver.hovering(true);
        }
        return true;
    }

    @Override
    public boolean importData(TransferSupport support) {
        List<Path> files = filesIn(support);
        if (!files.isEmpty()) {
            receiver.files(files);
            return true;
        }
        if (isPicture(support)) {
            try {
                receiver.picture((Image) support.getTransferable().getTransferData(DataFlavor.imageFlavor));
                return true;
            } catch (UnsupportedFlavorException | IOException unreadable) {
                receiver.pictureLost();
                return false;
            }
        }
        return textHandler != null && textHandler.importData(support);
    }

    /** A spreadsheet offers its cells as a picture too, and then the text is meant. */
    private boolean isPicture(TransferSupport support) {
        return receiver.takesPictures()
                && support.isDataFlavorSupported(DataFlavor.imageFlavor)
                && !support.isDataFlavorSupported(DataFlavor.stringFlavor);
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
