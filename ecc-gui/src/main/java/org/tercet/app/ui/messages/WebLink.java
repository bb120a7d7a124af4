package org.tercet.app.ui.messages;

import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/**
 * An http or https address in a text, from {@code start} to {@code end}.
 *
 * @param target all in ASCII, so that a look-alike letter in its host shows as punycode
 */
record WebLink(int start, int end, URI target) {
    private static final Pattern CANDIDATE =
            Pattern.compile("(?i)\\b(https?://)((?:[^\\s<>\"/?#@]*@)?)([^\\s<>\"/?#]+)([^\\s<>\"]*)");
    private static final Pattern CLOSING_MARKS = Pattern.compile("[.,;:!?'”’»\\]*]");

    /** What is no valid address stays text. So does one that was cut short. */
    static List<WebLink> findAll(String text) {
        List<WebLink> links = new ArrayList<>();
        for (Matcher found = CANDIDATE.matcher(text); found.find(); ) {
            String address = trimmed(found.group());
            parse(address)
                    .ifPresent(
                            target -> links.add(new WebLink(found.start(), found.start() + address.length(), target)));
        }
        return links;
    }

    /** Underlines the links of a text. A click on one asks whether to open it. */
    static List<WebLink> install(Paragraph text, Notice errors) {
        List<WebLink> links = findAll(text.getText());
        text.underline(links.stream()
                .map(link -> new Paragraph.Span(link.start, link.end, () -> link.ask(text, errors)))
                .toList());
        return links;
    }

    /** Shows where it leads, and opens it only after that. */
    void ask(JComponent owner, Notice errors) {
        String address = target.toString();
        new Sheet(owner, "Open this link in your browser?", "Open", sheet -> {
                    sheet.close();
                    Opener.browse(target, errors);
                })
                .row(new Paragraph(target.getHost(), Style.ADDRESS))
                .row(new Paragraph(Wording.abridged(address, 400), Style.CODE, Style.MUTED))
                .row(Widgets.row(Widgets.copyButton("Copy the address", () -> address, Style.LINK)))
                .open();
    }

    private static String trimmed(String address) {
        int end = address.length();
        while (CLOSING_MARKS.matcher(address).region(end - 1, end).matches()
                || (address.charAt(end - 1) == ')' && !address.contains("("))) {
            end--;
        }
        return address.substring(0, end);
    }

    private static Optional<URI> parse(String address) {
        Matcher parts = CANDIDATE.matcher(address);
        if (!parts.matches() || address.endsWith("…")) {
            return Optional.empty();
        }
        try {
            String[] hostAndPort = parts.group(3).split("(?=:\\d+$)", 2);
            hostAndPort[0] = IDN.toASCII(hostAndPort[0]);
            var target = new URI(parts.group(1).toLowerCase(Locale.ROOT)
                    + parts.group(2)
                    + String.join("", hostAndPort)
                    + parts.group(4));
            return target.getHost() == null ? Optional.empty() : Optional.of(URI.create(target.toASCIIString()));
        } catch (URISyntaxException | IllegalArgumentException invalid) {
            return Optional.empty();
        }
    }
}
