// The pictures of jigsaws that have no photo. Each seed draws its own.
// All are painted from the back to the front: `near` runs from 0 at the horizon towards 1.

import { el } from "#player/dom.js";
import { Brushes, HEIGHT, WIDTH, times, tint } from "./brushes.js";
import { ridge, sky, stars, water } from "./scenery.js";
import { balloon, boat, fir, flower, house } from "./things.js";

/** @param {Brushes} brush */
function garden(brush) {
  const mood = brush.random(200, 320);
  const zenith = tint({ hue: mood, chroma: 65, light: 62 });
  sky(brush, { sunHeight: 18, colours: [zenith, "#fdeec0", "#2c6e49"] });
  times(420, (near) => {
    const green = {
      hue: brush.random(80, 170),
      chroma: 48,
      light: brush.random(22, 55) - near * 8,
    };
    const place = { x: brush.random(0, WIDTH), y: 44 + near * 80 };
    const leaf = { radius: brush.random(5, 11), tall: brush.random(1, 2.4) };
    brush.oval(tint(green), { ...place, ...leaf, turn: brush.random(0.8, 2.3) });
  });
  // Each flower is about 0.62 of the width on from the last, which spreads them evenly.
  const sweep = 5540;
  times(56, (near) => {
    const look = { hue: mood + brush.random(20, 130), petals: Math.floor(brush.random(5, 13)) };
    const place = { x: (near * sweep) % WIDTH, y: brush.random(20, 40) + near * 88 };
    brush.at({ ...place, scale: brush.random(0.4, 0.8) + near / 2 }, () => flower(brush, look));
  });
}

/** @param {Brushes} brush */
function lake(brush) {
  const mood = brush.random(200, 290);
  const zenith = tint({ hue: mood, chroma: 55, light: 28 });
  const dusk = tint({ hue: mood + 110, chroma: 70, light: 68 });
  const sunX = sky(brush, { sunHeight: 33, colours: [zenith, dusk, "#ffcf7a", "#ffe9b0"] });
  stars(brush, 160);
  times(4, (near) => {
    const [level, hue] = [36 + near * 40, mood + 50 - near * 90];
    const rock = tint({ hue, chroma: 38, light: 58 - near * 45 });
    const mist = tint({ hue: hue + 40, chroma: 55, light: 76 });
    const slope = brush.fade({ top: level, bottom: level + 30 }, [rock, mist]);
    const skyline = ridge(brush, slope, { level, rough: 4 - near * 4 });
    const isWooded = near > 0.4;
    times(isWooded ? 55 : 0, () => {
      const x = brush.random(0, WIDTH);
      const place = { x, y: skyline(x) + brush.random(1, 9), scale: brush.random(0.5, 1.2) * near };
      brush.at(place, () => fir(brush, 42 - near * 32));
    });
  });
  water(brush, { level: 80, sunX });
  times(3, (along) => {
    const place = { x: 25 + along * 150 + brush.random(-12, 12), y: brush.random(90, 112) };
    brush.at({ ...place, scale: brush.random(0.6, 1.1) }, () => boat(brush));
  });
}

/** @param {Brushes} brush */
function balloons(brush) {
  sky(brush, { sunHeight: 62, colours: ["#2f7fc8", "#8fd0e8", "#ffe3b8"] });
  times(5, (near) => {
    const [level, hue] = [74 + near * 42, brush.random(50, 130)];
    const crest = tint({ hue, chroma: 55, light: 66 - near * 16 });
    const hollow = tint({ hue: hue + 40, chroma: 45, light: 36 });
    const field = brush.fade({ top: level, bottom: level + 16 }, [crest, hollow]);
    const skyline = ridge(brush, field, { level, rough: 0.3 });
    times(22, () => {
      const [x, radius] = [brush.random(0, WIDTH), brush.random(0.7, 1.5) * (1 + near * 1.4)];
      const tree = tint({ hue: brush.random(70, 165), chroma: 45, light: brush.random(24, 38) });
      brush.oval(tree, { x, y: skyline(x) + brush.random(0, 4), radius, tall: radius * 1.3 });
    });
  });
  const [margin, span, sweep] = [12, 140, 560];
  times(9, (near) => {
    const hue = brush.random(-170, 30);
    const place = { x: margin + ((near * sweep) % span), y: brush.random(14, 68) };
    brush.at({ ...place, scale: 0.3 + near * near }, () => balloon(brush, hue));
  });
}

/** @param {Brushes} brush */
function harbour(brush) {
  const moonX = sky(brush, { sunHeight: 17, colours: ["#111a4a", "#4a4a9c", "#f29a8a"] });
  stars(brush, 260);
  const hill = brush.fade({ top: 30, bottom: 80 }, ["#3a3f7c", "#1d3a4c"]);
  ridge(brush, hill, { level: 34, rough: 2 });
  times(3, (near) =>
    times(14, (along) => {
      const [hue, height] = [brush.random(-170, 60), brush.random(9, 19)];
      const eaves = { x: along * 170 + brush.random(-2, 2), y: 60 + near * 36 - height };
      brush.at(eaves, () => house(brush, { hue, near }));
    }),
  );
  const quay = { paint: "#3b2c34", top: 82, bottom: 85 };
  brush.band(quay.paint, quay.top, quay.bottom);
  water(brush, { level: 84, sunX: moonX });
  times(4, (along) => {
    const place = { x: 18 + along * WIDTH + brush.random(-8, 8), y: brush.random(96, 114) };
    brush.at({ ...place, scale: brush.random(0.6, 1) }, () => boat(brush));
  });
}

// A seed picks its picture by position, so the list must stay as it is.
const DRAWINGS = [garden, lake, balloons, harbour];

/**
 * @param {number} seed
 * @param {number} scale Pixels to each of its units.
 */
export function drawing(seed, scale) {
  const canvas = el("canvas", { width: WIDTH * scale, height: HEIGHT * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  DRAWINGS[seed % DRAWINGS.length](new Brushes(pen, seed));
  return canvas;
}
