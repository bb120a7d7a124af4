/** What the views show: identity, contacts and conversations. All of it belongs to the event thread. */
@NullMarked
package org.tercet.app.ui.model;

import org.jspecify.annotations.NullMarked;
