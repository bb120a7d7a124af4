/** The window's copy of the home folder, and the threads that do its slow work. Nothing here knows Swing. */
@NullMarked
package org.tercet.app.workspace;

import org.jspecify.annotations.NullMarked;
