/** Contests, the inbox and clubs. */

import "./game.chunk.js";
