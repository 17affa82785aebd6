// The pictures that only the collection has room for.

import { el } from "#player/dom.js";
import { HEIGHT, WIDTH, drawings } from "./drawings.js";

/** @import { Brushes } from "./drawings.js" */

/** @param {Brushes} brushes */
function scenery({ pen, random, tint, times, shape, oval, fade, placed }) {
  const stars = (/** @type {number} */ count) =>
    times(count, () => oval("#fffc", random(0, WIDTH), random() ** 2 * 50, random(0.1, 0.4)));
  /**
   * A range of hills. Returns the height of its skyline at any point.
   * @type {(paint: CanvasGradient, level: number, rough: number) => (x: number) => number}
   */
  const ridge = (paint, level, rough) => {
    const phase = random(0, 99);
    const swell = (/** @type {number} */ pace) => Math.sin(pace + phase);
    const skyline = (/** @type {number} */ x) =>
      level + 4 * swell(x / 23) + rough * (3 * Math.abs(swell(x / 13 + phase)) + swell(x / 4) / 2);
    const points = Array.from({ length: WIDTH * 2 + 1 }, (_, x) => [x / 2, skyline(x / 2)]);
    shape(paint, `M0 120L${points}V120`);
    return skyline;
  };
  /** Mirrors all above a waterline into rippled water. */
  const water = (/** @type {number} */ level, /** @type {number} */ sun) => {
    const scale = pen.canvas.width / WIDTH;
    const scene = el("canvas", { width: WIDTH * scale, height: level * scale });
    scene.getContext("2d")?.drawImage(pen.canvas, 0, 0);
    for (let depth = 0; depth < HEIGHT - level; depth += 0.25) {
      const [row, sway] = [(level - 0.5 - depth * 1.5) * scale, Math.sin(depth * 3) * depth * 0.04];
      pen.drawImage(scene, 0, row, scene.width, scale / 2, sway - 2, level + depth, WIDTH + 4, 1);
    }
    shape(fade(level, HEIGHT, "#1365", "#0248"), `M0 ${level}H160V120H0`);
    times(50, (share) => {
      const y = level + 1 + share * (HEIGHT - level);
      oval("#ffe9b088", sun + random(-25, 25) * (share + 0.2), y, random(1, 5), 0.2);
    });
  };
  /** @type {(x: number, y: number, scale: number) => void} */
  const boat = (x, y, scale) =>
    placed(x, y, scale, () => {
      oval("#0124", 0, 3, 8, 0.8);
      shape(tint(random(0, 360), 65, 45), "M-7 0H8L5 3H-5");
      shape("#fff6e4", "M0-1V-18Q6-9 7-1");
      shape(tint(random(0, 50), 90, 62), "M-.7-1V-15Q-6-7-6-1");
    });
  return { stars, ridge, water, boat };
}

/** @param {Brushes} brushes */
function lake(brushes) {
  const { random, tint, times, shape, fade, placed, sky } = brushes;
  const { ridge, water, boat, stars } = scenery(brushes);
  const hue = random(200, 290);
  const sun = sky(33, tint(hue, 55, 28), tint(hue + 110, 70, 68), "#ffcf7a", "#ffe9b0");
  stars(160);
  times(4, (near) => {
    const [level, tone] = [36 + near * 40, hue + 50 - near * 90];
    const mist = fade(level, level + 30, tint(tone, 38, 58 - near * 45), tint(tone + 40, 55, 76));
    const skyline = ridge(mist, level, 4 - near * 4);
    times(near > 0.4 ? 55 : 0, () => {
      const x = random(0, WIDTH);
      placed(x, skyline(x) + random(1, 9), random(0.5, 1.2) * near, () =>
        shape(tint(random(150, 220), 40, 42 - near * 32), "M0-14l3 6H2l3 6H3l3 5H-6l3-5h-2l3-6h-1"),
      );
    });
  });
  water(80, sun);
  times(3, (near) => boat(25 + near * 150 + random(-12, 12), random(90, 112), random(0.6, 1.1)));
}

/** @param {Brushes} brushes */
function balloons(brushes) {
  const { random, tint, times, shape, oval, fade, placed, sky } = brushes;
  const { ridge } = scenery(brushes);
  sky(62, "#2f7fc8", "#8fd0e8", "#ffe3b8");
  times(5, (near) => {
    const [level, hue] = [74 + near * 42, random(50, 130)];
    const field = fade(level, level + 16, tint(hue, 55, 66 - near * 16), tint(hue + 40, 45, 36));
    const skyline = ridge(field, level, 0.3);
    times(22, () => {
      const [x, size] = [random(0, WIDTH), random(0.7, 1.5) * (1 + near * 1.4)];
      oval(
        tint(random(70, 165), 45, random(24, 38)),
        x,
        skyline(x) + random(0, 4),
        size,
        size * 1.3,
      );
    });
  });
  times(9, (near) => {
    const hue = random(-170, 30);
    placed(12 + ((near * 560) % 140), random(14, 68), 0.3 + near * near, () => {
      shape("#5a3820", "M-3 15l1 5v3h4v-3l1-5h-.4l-1 5h-3.2l-1-5");
      times(6, (gore) => {
        const cloth =
          Math.round(gore * 6) % 2
            ? tint(42, 90, 78 + gore * 16)
            : tint(hue + gore * 50, 72, 44 + gore * 18);
        const [belly, mouth] = [24 * (1 - gore), 3 * (1 - gore)];
        const flanks = `C${-belly} -16 ${-belly * 0.6} 5 ${-mouth} 16H${mouth}C${belly * 0.6} 5 ${belly} -16 0-16`;
        shape(cloth, `M0-16${flanks}`);
      });
    });
  });
}

/** @param {Brushes} brushes */
function harbour(brushes) {
  const { random, tint, times, shape, fade, placed, sky } = brushes;
  const { ridge, water, boat, stars } = scenery(brushes);
  const moon = sky(17, "#111a4a", "#4a4a9c", "#f29a8a");
  stars(260);
  ridge(fade(30, 80, "#3a3f7c", "#1d3a4c"), 34, 2);
  times(3, (near) =>
    times(14, (along) => {
      const [hue, high] = [random(-170, 60), random(9, 19)];
      placed(along * 170 + random(-2, 2), 60 + near * 36 - high, 1, () => {
        shape(tint(hue, 36 + near * 40, 38 + near * 36), "M-6 0H6V34H-6");
        shape(tint(random(0, 25), 55, 22 + near * 24), "M-7 .3L0-6 2-4.2V-6H4V-2.4L7 .3");
        times(4, (floor) =>
          times(3, (bay) => {
            const pane = `M${bay * 10.5 - 4.5} ${2 + floor * 19}h2v3h-2`;
            shape(random() < 0.6 ? "#ffe28a" : "#27305a", pane);
          }),
        );
      });
    }),
  );
  shape("#3b2c34", "M0 82H160v3H0");
  water(84, moon);
  times(4, (along) => boat(18 + along * 160 + random(-8, 8), random(96, 114), random(0.6, 1)));
}

// A seed picks its picture by position, so the list must stay as it is.
drawings.push(lake, balloons, harbour);
