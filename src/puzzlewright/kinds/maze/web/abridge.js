// Reading what abridge.py writes: two bits a cell, for its east and south sides.

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

/** @param {string} abridged */
export function expand(abridged) {
  const [size, letters] = abridged.split("~");
  const [width, height] = size.split("x").map(Number);
  const bytes = atob(letters);
  const own = (/** @type {number} */ cell) =>
    cell < 0 ? 0 : ((bytes.charCodeAt(cell >> 2) >> (2 * (cell % 4))) & 3) << 1;
  const digits = Array.from({ length: width * height }, (_, cell) => {
    const shared = (own(cell - width) & SOUTH && NORTH) + (own(cell - 1) & EAST && WEST);
    return (own(cell) + shared).toString(16);
  });
  return `${size}:square:${digits.join("")}`;
}
