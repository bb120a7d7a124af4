/**
 * Finding listeners on the local network, by DNS-SD over multicast. Nothing is sent until a search or an announcement
 * is started. What is found is a hint: only the handshake shows who is there.
 */
@NullMarked
package org.tercet.app.peer.discovery;

import org.jspecify.annotations.NullMarked;
