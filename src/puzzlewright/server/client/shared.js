// The page of one shared puzzle.

import { features, page, routes } from "#player/app.js";
import { el } from "#player/dom.js";
import { Session } from "#player/session.js";
import { gettext } from "#player/words.js";
import "./install.js";
import "./leaderboard.js";
import "./report.js";

features.push(() => {
  routes.set("", () => {
    new Session(page.puzzles[0], {
      title: page.title,
      up: () => location.assign("/"),
      board: `puzzle:${page.features.site.code}`,
      actions: () => [el("a", { href: "/", class: "button" }, gettext("More puzzles"))],
    });
  });
});
