package org.tercet.app.store;

import java.nio.file.Path;
import java.util.Optional;
import org.tercet.key.EcPublicKey;

/**
 * An identity that was replaced, and is kept because only it opens what was encrypted to it.
 *
 * @param publicKey empty if the file is damaged or cannot be read
 */
public record OldIdentity(int number, Path path, Optional<EcPublicKey> publicKey, boolean isLocked) {}
