package org.tercet.app.link.wire;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import org.junit.jupiter.api.Tag;

@Tag("jazzer")
class WireFuzzTest {
    @FuzzTest(maxDuration = "2m")
    void helloAndFrames(byte[] bytes) throws IOException {
        WireProperties.checkHello(bytes);
        WireProperties.checkFrame(bytes);
    }
}
