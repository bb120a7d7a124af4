package org.tercet.app.ui;

import java.util.List;
import java.util.Objects;
import javax.swing.JComponent;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;

/** The version, the licence, and the papers that Tercet builds on. */
final class About {
    private static final int WIDTH = 760;
    private static final List<Paper> PAPERS = List.of(
            new Paper(
                    "Mohammad Alkhatib and Wafa S. Aldalbahy",
                    "A Low-Cost and High-Performance Cryptosystem Using Tripling-Oriented Elliptic Curve"),
            new Paper(
                    "Kirill Kultinov, Meilin Liu and Chongjun Wang",
                    "The Implementations and Optimizations of Elliptic Curve Cryptography based Applications"),
            new Paper(
                    "Fatimah Alkudhayr, Tarek Moulahi and Abdulatif Alabdulatif",
                    "Evaluation Study of Elliptic Curve Cryptography Scalar Multiplication on Raspberry Pi4"),
            new Paper(
                    "Twan Boeve",
                    "Comparative Analysis between Fast and Basic Scalar Multiplication Used in Elliptic Curve Cryptography"),
            new Paper(
                    "Nelson Josias Gbètoho Saho and Eugène C. Ezin",
                    "Comparative Study on the Performance of Elliptic Curve Cryptography Algorithms with Cryptography"
                            + " through RSA Algorithm"));

    private About() {}

    static void open(JComponent owner) {
        String version =
                Objects.requireNonNullElse(About.class.getPackage().getImplementationVersion(), "(unpackaged)");
        Page papers = new Page("insets 0, wrap, gapy 0", "[grow,fill]", "");
        for (Paper paper : PAPERS) {
            papers.add(Widgets.named(new Paragraph(paper.title()).selectable(), paper.title()), "wmin 0");
            papers.add(Widgets.label(paper.authors(), Style.MUTED, Style.SMALL), "wmin 0, gapbottom 8");
        }
        new Sheet(owner, "Tercet " + version, "Close", Sheet::close)
                .widened(WIDTH)
                .withoutCancel()
                .text("Elliptic-curve cryptography, under the Apache License 2.0. The code is unaudited.")
                .row(Widgets.label("It builds on five papers", Style.STRONG))
                .row(papers.scroller())
                .open();
    }

    private record Paper(String authors, String title) {}
}
