package org.tercet.app.ui.messages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebLinkTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        See https://example.org/a?b=c#d.         | example.org          | https://example.org/a?b=c#d
        (HTTP://example.org:8080/x), then        | example.org          | http://example.org:8080/x
        https://example.org/wiki/Group_(maths)   | example.org          | https://example.org/wiki/Group_(maths)
        https://bank.example@example.net/login   | example.net          | https://bank.example@example.net/login
        https://bücher.example/ü                 | xn--bcher-kva.example | https://xn--bcher-kva.example/%C3%BC
        http://[2001:db8::2]:80/                 | [2001:db8::2]        | http://[2001:db8::2]:80/
        """)
    void theHostIsWhereItReallyLeads(String text, String host, String target) {
        assertThat(WebLink.findAll(text)).singleElement().satisfies(link -> {
            assertThat(link.target().getHost()).isEqualTo(host);
            assertThat(link.target()).hasToString(target);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///etc/passwd",
                "javascript:alert(1)",
                "smb://example.org/x",
                "xhttp://example.org",
                "https://",
                "http://...",
                "https://a.example\\@b.example",
                "https://example.org/cut…"
            })
    void anythingElseStaysText(String text) {
        assertThat(WebLink.findAll(text)).isEmpty();
    }
}
