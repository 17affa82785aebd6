// The round grid, as `grids/rings.py` describes it. Angles are turns, clockwise from the top.

import { insist } from "#player/registry.js";
import { gettext } from "#player/words.js";

/** @import { Size } from "#player/types.js" */
/** @import { Grid, Point } from "./grids.js" */

/**
 * @param {Size} size
 * @returns {Grid}
 */
export function rings(size) {
  insist(
    size.width === size.height && size.width > 3,
    gettext("A round maze is 4x4, 5x5 and so on."),
  );
  const middle = size.width / 2;
  const hubRadius = 1 + (middle % 1);
  const counts = [1, 6];
  for (let ring = 1; ring + hubRadius < middle; ring++) {
    counts.push(counts[ring] * (counts[ring] <= 4 * (hubRadius + ring) ? 2 : 1));
  }
  const firsts = counts.map((_, ring) => counts.slice(ring + 1).reduce((a, b) => a + b, 0));
  const last = counts.length - 1;
  const ringOf = new Uint8Array(firsts[0] + 1);
  firsts.forEach((first, ring) => ringOf.fill(ring, first, first + counts[ring]));

  /** @param {number} cell */
  function locate(cell) {
    const ring = ringOf[cell];
    const seat = cell - firsts[ring];
    const split = (counts[ring + 1] ?? counts[ring]) / counts[ring];
    const doors = [...Array(split).keys()];
    const turn = (share = 0.5) => (seat + share) / counts[ring];
    return { ring, seat, split, doors, turn, lane: ring && hubRadius + ring - 0.5 };
  }

  /**
   * @param {number} radius
   * @param {number} turn
   */
  function point(radius, turn) {
    const angle = ((turn % 1) - 0.5 / counts[last]) * 2 * Math.PI;
    return { x: middle + radius * Math.sin(angle), y: middle - radius * Math.cos(angle) };
  }

  return {
    count: ringOf.length,
    extent: size,
    isDisc: true,
    neighbours(cell) {
      const { ring, seat, split, doors } = locate(cell);
      const outward = doors.map((door) =>
        ring < last ? firsts[ring + 1] + seat * split + door : -1,
      );
      if (!ring) return outward;
      const along = (/** @type {number} */ by) =>
        firsts[ring] + ((seat + by + counts[ring]) % counts[ring]);
      const inward = firsts[ring - 1] + Math.floor((seat * counts[ring - 1]) / counts[ring]);
      return [along(1), inward, along(-1), ...outward];
    },
    moves(cell) {
      const { ring, split, doors } = locate(cell);
      const outward = doors.map((door) => (split > 1 ? `OUT${door + 1}` : "OUT"));
      return ring ? ["CW", "IN", "CCW", ...outward] : outward;
    },
    written: (cell) => (ringOf[cell] ? 0b11 : 0),
    centre(cell) {
      const { lane, turn } = locate(cell);
      return point(lane, turn());
    },
    corners(cell) {
      const { ring, split, doors, turn } = locate(cell);
      const radius = hubRadius + ring;
      const outer = doors.map((door) => point(radius, turn(door / split)));
      const inner = [1, 0].map((edge) => point(radius - 1, turn(edge)));
      return ring ? [point(radius, turn(1)), ...inner, ...outer] : outer;
    },
    name(cell) {
      const { ring, seat } = locate(cell);
      if (!ring) return gettext("the centre");
      return gettext("ring {ring} from the centre, cell {seat}", { ring, seat: seat + 1 });
    },
    passage(from, to) {
      const [one, other, outer] = [from, to, Math.min(from, to)].map(locate);
      if (one.ring !== other.ring) return [one, other].map(({ lane }) => point(lane, outer.turn()));
      return [point(one.lane, one.turn(Number(to === this.neighbours(from)[0])))];
    },
    line(from, to) {
      const [start, end] = [from, to].map(({ x, y }) => ({ x: x - middle, y: y - middle }));
      const radius = Math.hypot(start.x, start.y);
      if (Math.abs(radius - Math.hypot(end.x, end.y)) > 0.01) return `L${to.x} ${to.y}`;
      const clockwise = Number(start.x * end.y > start.y * end.x);
      return `A${radius} ${radius} 0 0 ${clockwise} ${to.x} ${to.y}`;
    },
  };
}
