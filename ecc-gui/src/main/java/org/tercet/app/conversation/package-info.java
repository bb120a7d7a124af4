/**
 * An identity at work, with no window and no terminal: its line to others, its contacts and its conversations. Each
 * face gives it an executor, and all that is told or changed here happens there.
 */
@NullMarked
package org.tercet.app.conversation;

import org.jspecify.annotations.NullMarked;
