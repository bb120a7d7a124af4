package org.tercet.app.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Test;

class FileDropTest {
    @Test
    void filesGoToTheReceiverAndTextStillPastesAndCopies() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            List<Path> received = new ArrayList<>();
            JTextArea box = new JTextArea();
            FileDrop.install(box, received::addAll);
            TransferHandler handler = box.getTransferHandler();

            handler.importData(
                    new TransferHandler.TransferSupport(box, new Files(List.of(new File("a"), new File("b")))));
            handler.importData(new TransferHandler.TransferSupport(box, new StringSelection("text")));
            assertThat(received).containsExactly(Path.of("a"), Path.of("b"));
            assertThat(box.getText()).isEqualTo("text");

            Clipboard clipboard = new Clipboard("test");
            box.selectAll();
            handler.exportToClipboard(box, clipboard, TransferHandler.MOVE);
            assertThat(clipboard.isDataFlavorAvailable(DataFlavor.stringFlavor)).isTrue();
            assertThat(box.getText()).isEmpty();
        });
    }

    @Test
    void aPictureThatIsNotHandedOverIsReported() throws Exception {
        List<String> heard = new ArrayList<>();
        SwingUtilities.invokeAndWait(() -> {
            JTextArea box = new JTextArea();
            FileDrop.install(box, new FileDrop.Receiver() {
                @Override
                public void files(List<Path> paths) {
                    heard.add("files");
                }

                @Override
                public boolean takesPictures() {
                    return true;
                }

                @Override
                public void pictureLost() {
                    heard.add("lost");
                }
            });
            box.getTransferHandler().importData(new TransferHandler.TransferSupport(box, new WithheldPicture()));
        });
        assertThat(heard).containsExactly("lost");
    }

    private static final class WithheldPicture implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.imageFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws IOException {
            throw new IOException("The owner did not answer.");
        }
    }

    private record Files(List<File> files) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return files;
        }
    }
}
