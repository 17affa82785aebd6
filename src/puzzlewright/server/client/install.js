// Any page of the site installs it, so that it plays offline.

import { features } from "#player/app.js";

// Over plain HTTP there are no service workers, and all else still works.
features.push(() => navigator.serviceWorker?.register("/offline.js").catch(() => {}));
