package org.tercet.app.peer.discovery;

import org.tercet.app.link.Address;

/**
 * What a listener on the local network says of itself. Anybody there can claim any name and fingerprint.
 *
 * @param name one short line with no control characters, which must be shown as plain text
 */
public record Sighting(String name, Address address, String fingerprint) {}
