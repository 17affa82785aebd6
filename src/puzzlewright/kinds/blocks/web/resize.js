// Changing the size of a board in the editor. What no longer fits waits for a larger size.
//
// A draft is a puzzle's text, and then each cropped block or wall as its letter and its cells:
// `blocks:4x4:… B4,0;4,1 x5,5`.

/** @typedef {{letter: string, cells: number[][]}} Piece */

export const LABELS = "BCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * The cropped pieces come last, so that what was drawn since keeps its place.
 * @param {string} draft
 * @returns {Piece[]}
 */
function piecesOf(draft) {
  const [text, ...cropped] = draft.split(" ");
  const [, size, letters] = text.split(":");
  const width = parseInt(size);
  const cellsOf = (/** @type {string} */ letter) =>
    [...letters].flatMap((own, at) =>
      own === letter ? [[at % width, Math.floor(at / width)]] : [],
    );
  return [
    ...[...`A${LABELS}`].map((letter) => ({ letter, cells: cellsOf(letter) })),
    ...cellsOf("x").map((cell) => ({ letter: "x", cells: [cell] })),
    ...cropped.map((word) => ({
      letter: word[0],
      cells: word
        .slice(1)
        .split(";")
        .map((cell) => cell.split(",").map(Number)),
    })),
  ].filter(({ cells }) => cells.length);
}

/**
 * @param {string} draft
 * @param {number} side
 */
export function resized(draft, side) {
  const pieces = piecesOf(draft);
  const letters = Array(side * side).fill("o");
  const isFree = (/** @type {number[]} */ [x, y]) => x < side && letters[y * side + x] === "o";
  /** @param {Piece} piece */
  const lay = ({ letter, cells }) => {
    const label =
      letter === "x" ? letter : [letter, ...LABELS].find((one) => !letters.includes(one));
    if (!label || !cells.every(isFree)) return false;
    for (const [x, y] of cells) letters[y * side + x] = label;
    return true;
  };

  // A board needs its red block, so where that is cropped, another stands in for it.
  const red = pieces.filter(({ letter }) => letter === "A").slice(-1)[0];
  const cropped = lay(red) ? [] : [red];
  const row = Math.min(red.cells[0][1], side - 1);
  if (cropped.length) lay({ letter: "A", cells: [0, 1].map((x) => [x, row]) });
  cropped.push(...pieces.filter((piece) => piece.letter !== "A" && !lay(piece)));
  const words = cropped.map(({ letter, cells }) => letter + cells.join(";"));
  return [`blocks:${side}x${side}:${letters.join("")}`, ...words].join(" ");
}
