package org.tercet.app.link;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;

/** Texts and Lab messages may outgrow a frame: full PART frames then lead up to the frame that names the whole. */
final class LongMessages {
    private LongMessages() {}

    static List<byte[]> seal(Channel channel, Frame last, byte[] content) {
        List<byte[]> records = new ArrayList<>();
        int start = 0;
        for (; content.length - start > Frame.MAX_BODY_BYTES; start += Frame.MAX_BODY_BYTES) {
            byte[] part = Arrays.copyOfRange(content, start, start + Frame.MAX_BODY_BYTES);
            records.add(channel.seal(Frame.of(Frame.Type.PART).withBody(part).encode()));
        }
        records.add(channel.seal(last.withBody(Arrays.copyOfRange(content, start, content.length))
                .encode()));
        return records;
    }

    static byte[] join(List<byte[]> pieces) {
        ByteBuffer whole = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.length).sum());
        pieces.forEach(whole::put);
        return whole.array();
    }
}
