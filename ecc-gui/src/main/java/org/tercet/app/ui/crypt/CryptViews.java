package org.tercet.app.ui.crypt;

import javax.swing.JComponent;
import org.tercet.app.ui.widget.Tabs;
import org.tercet.app.workspace.Workspace;

/** The four operations that need no connection, in pairs. */
public final class CryptViews {
    private CryptViews() {}

    public static JComponent encryption(Workspace workspace) {
        return new Tabs("Encrypt or decrypt")
                .with("Encrypt", () -> new EncryptPanel(workspace))
                .with("Decrypt", () -> new DecryptPanel(workspace));
    }

    public static JComponent signatures(Workspace workspace) {
        return new Tabs("Sign or verify")
                .with("Sign", () -> new SignPanel(workspace))
                .with("Verify", () -> new VerifyPanel(workspace));
    }
}
