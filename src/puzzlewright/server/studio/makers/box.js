// A puzzle box: a chain of stages, with a reward at the end.

import { button, el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { choose, folded, section, text, upload } from "../web/fields.js";
import { languageField } from "../web/language.js";
import { rewardWaitsField } from "./box-chain.js";
import { cabinetPicture, finishChoices } from "./box-pictures.js";
import { stageList } from "./box-stages.js";
import { Viewer } from "./box-viewer.js";

/** @type {import("../web/bench.js").Maker} */
export const box = {
  name: "box",
  title: gettext("A puzzle box"),
  summary: gettext("A cabinet of puzzles, clues and locks, with your message or photo inside."),
  picture: () => el("span", { class: "box-showpiece" }, cabinetPicture()),
  example: (seed) => ({
    title: gettext("Happy birthday"),
    finish: "party",
    reward: gettext("Your present is under the blue flowerpot!"),
    stage: [
      { puzzle: "maze", level: "easy", seed, reveals: gettext("The code starts with 4 and 7.") },
      { puzzle: "jigsaw", level: "easy", seed },
      { drawer: gettext("The code ends with the number of legs on a spider.") },
      { lock: "478" },
    ],
  }),
  opens: (tables) => "stage" in tables,
  receive(tables, line, picture) {
    tables.stage.push({ puzzle: line, ...(picture && { image: picture }) });
    if (tables.reward_after)
      tables.reward_after = [tables.reward_after, tables.stage.length].flat();
  },
  build(bench) {
    const { work } = bench;
    const viewer = new Viewer(bench);
    const form = [
      section(
        gettext("The box"),
        text(work, ["title"], gettext("Title"), { then: (tables) => viewer.keepPuzzles(tables) }),
        choose(work, ["finish"], gettext("Finish"), finishChoices(), { usual: "walnut" }),
        languageField(work),
      ),
      section(gettext("Stages"), ...stageList(bench, viewer)),
      section(
        gettext("The reward"),
        text(work, ["reward"], gettext("Message"), {
          lines: 3,
          hint: gettext("A web address in it becomes a link."),
        }),
        upload(work, ["reward_picture"], gettext("Photo")),
        folded(
          gettext("More about the reward"),
          text(work, ["reward_link"], gettext("Where a tap on it leads"), { type: "url" }),
          rewardWaitsField(work),
        ),
      ),
      giving(bench),
    ];
    return { form, stage: viewer.nodes };
  },
};

/** @param {import("../web/bench.js").Bench} bench */
function giving(bench) {
  const forPasting = () => bench.download("box.download", { fragment: true });
  return section(
    gettext("Give it"),
    el("p", {}, gettext("Send the download as an attachment. It opens in a web browser, offline.")),
    el(
      "p",
      { class: "aside" },
      gettext(
        "It is played with a finger or a mouse. Its lock is a toy's: put no real secret in it.",
      ),
    ),
    folded(
      gettext("Put it in a blog post"),
      el("p", {}, gettext("Paste all of this file into a post, as HTML. It needs no scripts.")),
      el("div", { class: "buttons" }, button(gettext("Download it for pasting"), forPasting)),
    ),
  );
}
