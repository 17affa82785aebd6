// What the site adds to the collection.

import "./insight.js";
import "./install.js";
import "./leaderboard.js";
import "./more.js";
import "./publish.js";
import "./race.js";
import "./report.js";
