// The things in the drawings. Each is drawn around its own origin.

import { times, tint } from "./brushes.js";

/** @import { Brushes } from "./brushes.js" */

const OUTLINES = {
  hull: "M-7 0 H8 L5 3 H-5",
  mainsail: "M0 -1 V-18 Q6 -9 7 -1",
  jib: "M-.7 -1 V-15 Q-6 -7 -6 -1",
  fir: "M0 -14 l3 6 H2 l3 6 H3 l3 5 H-6 l3 -5 h-2 l3 -6 h-1",
  basket: "M-3 15 l1 5 v3 h4 v-3 l1 -5 h-.4 l-1 5 h-3.2 l-1 -5",
  wall: "M-6 0 H6 V34 H-6",
  roof: "M-7 .3 L0 -6 L2 -4.2 V-6 H4 V-2.4 L7 .3",
  stalk: "M0 0 Q-4 20 0 44 Q-2 20 1 0",
};
const COLOURS = {
  shadow: "#0124",
  canvas: "#fff6e4",
  wicker: "#5a3820",
  litPane: "#ffe28a",
  darkPane: "#27305a",
  stalk: "#2a6a3c",
  seeds: "#8a4a12",
  pollen: "#ffd84a",
};
const GORES = 6;

/** @param {Brushes} brush */
export function boat(brush) {
  brush.oval(COLOURS.shadow, { y: 3, radius: 8, tall: 0.8 });
  brush.shape(tint({ hue: brush.random(0, 360), chroma: 65, light: 45 }), OUTLINES.hull);
  brush.shape(COLOURS.canvas, OUTLINES.mainsail);
  brush.shape(tint({ hue: brush.random(0, 50), chroma: 90, light: 62 }), OUTLINES.jib);
}

/**
 * @param {Brushes} brush
 * @param {number} light
 */
export function fir(brush, light) {
  brush.shape(tint({ hue: brush.random(150, 220), chroma: 40, light }), OUTLINES.fir);
}

/**
 * Its stripes are ever narrower envelopes, one over another, in a colour and cream by turns.
 * @param {Brushes} brush
 * @param {number} hue
 */
export function balloon(brush, hue) {
  const [crown, shoulder, neck] = [-16, 5, 16];
  brush.shape(COLOURS.wicker, OUTLINES.basket);
  times(GORES, (inward) => {
    const cream = { hue: 42, chroma: 90, light: 78 + inward * 16 };
    const dyed = { hue: hue + inward * 50, chroma: 72, light: 44 + inward * 18 };
    const [belly, mouth] = [24 * (1 - inward), 3 * (1 - inward)];
    const downLeft = `C${-belly} ${crown} ${-belly * 0.6} ${shoulder} ${-mouth} ${neck}`;
    const upRight = `C${belly * 0.6} ${shoulder} ${belly} ${crown} 0 ${crown}`;
    const cloth = Math.round(inward * GORES) % 2 ? cream : dyed;
    brush.shape(tint(cloth), `M0 ${crown} ${downLeft} H${mouth} ${upRight}`);
  });
}

/**
 * @param {Brushes} brush
 * @param {{hue: number, near: number}} look A nearer house is brighter.
 */
export function house(brush, { hue, near }) {
  const shareLit = 0.6;
  brush.shape(tint({ hue, chroma: 36 + near * 40, light: 38 + near * 36 }), OUTLINES.wall);
  const tiles = tint({ hue: brush.random(0, 25), chroma: 55, light: 22 + near * 24 });
  brush.shape(tiles, OUTLINES.roof);
  times(4, (down) =>
    times(3, (across) => {
      const [left, top] = [across * 10.5 - 4.5, 2 + down * 19];
      const glass = brush.random() < shareLit ? COLOURS.litPane : COLOURS.darkPane;
      brush.shape(glass, `M${left} ${top} h2 v3 h-2`);
    }),
  );
}

/**
 * Two rings of petals, the inner one paler.
 * @param {Brushes} brush
 * @param {{hue: number, petals: number}} look
 */
export function flower(brush, { hue, petals }) {
  brush.shape(COLOURS.stalk, OUTLINES.stalk);
  times(2, (inner) =>
    times(petals, (around) => {
      const [turn, reach] = [(around + inner / petals) * 2 * Math.PI, 5.4 - inner * 4];
      const light = brush.random(56, 64) + inner * 36;
      const middle = { x: reach * Math.cos(turn), y: reach * Math.sin(turn) };
      const petal = { ...middle, radius: reach, tall: 16 / petals, turn };
      brush.oval(tint({ hue: hue + inner * 30, chroma: 86, light }), petal);
    }),
  );
  brush.oval(COLOURS.seeds, { radius: 2.3 });
  brush.oval(COLOURS.pollen, { radius: 1.4 });
}
