// What the site adds to the collection.

import { features } from "#player/app.js";
import "./insight.js";
import "./leaderboard.js";
import "./publish.js";
import "./race.js";
import "./report.js";

// Over plain HTTP there are no service workers, and all else still works.
features.push(() => navigator.serviceWorker?.register("/offline.js").catch(() => {}));
