// The showcase puzzle box, which is plain markup and needs no script to play.

import { features, page, routes, screen } from "#player/app.js";
import { el } from "#player/dom.js";
import { gettext, language } from "#player/words.js";
import { additions } from "./browse.js";
import { door } from "./cards.js";

/** Where a page has several languages, each but the first is a list of changes to the tags. */
function markup() {
  const tags = page.features.showcase.split("<");
  for (const [start, length, ...others] of page.features.showcaseIn?.[language] ?? [])
    tags.splice(start, length, ...others);
  return tags.join("<");
}

function showBox() {
  const { body } = new DOMParser().parseFromString(markup(), "text/html");
  for (const node of body.querySelectorAll("[data-style]")) {
    if (node instanceof HTMLElement) node.style.cssText = node.dataset.style ?? "";
  }
  // A shadow root keeps the page's own styles out of the machinery.
  const holder = el("div");
  holder.attachShadow({ mode: "open" }).append(...body.children);
  const about = gettext("This box is only HTML, with no script. Play it by mouse or by touch.");
  screen({ title: gettext("Puzzle box"), caption: about, style: "" }, holder);
  // The smallest phones are narrower than a box.
  holder.style.zoom = `${holder.clientWidth / holder.scrollWidth || 1}`;
}

features.push(() => {
  routes.set("box", showBox);
  additions.links.push(() =>
    door("/box", "box", gettext("Puzzle box"), gettext("Open it, one puzzle after another")),
  );
});
