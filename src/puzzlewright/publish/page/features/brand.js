// The maker's logo, and a link to their home page, above every screen.

import { features, page } from "#player/app.js";
import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";

features.push(() => {
  const { logo, home } = page.features.brand;
  const picture = logo && el("img", { src: logo, alt: "" });
  const site = home && (new URL(home, "file:///").hostname || gettext("Home page"));
  // From inside an iframe, the link leads the whole tab there.
  const mark = home ? el("a", { href: home, target: "_top" }, picture, site) : picture;
  document.body.prepend(el("aside", { class: "brand" }, mark));
});
