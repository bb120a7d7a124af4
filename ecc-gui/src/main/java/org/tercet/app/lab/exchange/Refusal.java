package org.tercet.app.lab.exchange;

import java.util.List;

/** Why a side ends an exchange early. Only the code is sent, and each side has the explanations. */
enum Refusal {
    DECLINED(1, "The peer declined."),
    BUSY(2, "The peer is in another exchange. Try again in a moment."),
    INVALID_CURVE(3, "The peer found the curve's parameters invalid."),
    CANCELLED(4, "The peer cancelled the exchange."),
    FAILED(5, "The exchange failed on the peer's side."),
    OTHER_VERSION(6, "The peer's Lab speaks another version. Use the same release of Tercet on both machines.");

    private final int code;
    private final String explanation;

    Refusal(int code, String explanation) {
        this.code = code;
        this.explanation = explanation;
    }

    static Refusal in(LabMessage message) {
        List<byte[]> parts = message.parts();
        for (Refusal refusal : values()) {
            if (parts.size() == 1 && parts.get(0).length == 1 && parts.get(0)[0] == refusal.code) {
                return refusal;
            }
        }
        return FAILED;
    }

    LabMessage message(long exchange) {
        return new LabMessage(LabMessage.Type.REFUSAL, exchange, List.of(new byte[] {(byte) code}));
    }

    String explanation() {
        return explanation;
    }
}
