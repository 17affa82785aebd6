// The card that a win brings up.

import { page } from "./app.js";
import { clock, el } from "./dom.js";
import { starsFor } from "./game.js";
import { gettext, ngettext } from "./words.js";

/** @import { Game } from "./game.js" */

/** @param {number} count */
export function starText(count) {
  return count ? "★".repeat(count) + "☆".repeat(3 - count) : "";
}

/** @param {number} count */
export function stars(count) {
  const attributes = {
    class: "stars",
    role: "img",
    "aria-label": gettext("{count} of 3 stars", { count }),
  };
  return count > 0 && el("span", attributes, starText(count));
}

/**
 * Such as "12 moves (shortest 10) · 1:05 · 1 hint".
 * @param {Pick<Game, "kind" | "moves" | "seconds" | "hints">} game
 * @param {number | undefined} par
 */
export function summary(game, par) {
  const moves = game.moves.length;
  const effort = par
    ? ngettext("{count:,} move (shortest {par})", "{count:,} moves (shortest {par})", moves, {
        par,
      })
    : ngettext("{count:,} move", "{count:,} moves", moves);
  const parts = [
    !game.kind.tally && effort,
    clock(game.seconds),
    game.hints && ngettext("{count:,} hint", "{count:,} hints", game.hints),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Game} game
 * @param {number | undefined} par
 * @param {(HTMLElement | false)[]} actions
 * @param {string} [prize] What the picture turned out to be.
 */
export function resultCard(game, par, actions, prize) {
  return el(
    "section",
    { class: "panel result" },
    el("h2", {}, page.message || gettext("Solved!"), " ", stars(starsFor(game.moves.length, par))),
    !!prize && el("p", { class: "prize" }, prize),
    el("p", {}, summary(game, par)),
    actions.some(Boolean) && el("div", { class: "row" }, ...actions),
  );
}
