package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenerTest {
    @ParameterizedTest
    @CsvSource({"notes.txt, true", "PHOTO.JPG, true", "report.pdf.exe, false", "run.desktop, false", "txt, false"})
    void onlyDocumentsAreOpened(String name, boolean opened) {
        assertThat(Opener.isDocument(Path.of(name))).isEqualTo(opened);
    }
}
