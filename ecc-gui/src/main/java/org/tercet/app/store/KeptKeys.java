package org.tercet.app.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * The identity and the old ones, as far as one passphrase opens them.
 *
 * @param keys those that opened
 * @param locked the files of those that need another passphrase, by their public keys
 */
public record KeptKeys(List<EcPrivateKey> keys, Map<EcPublicKey, Path> locked) {}
