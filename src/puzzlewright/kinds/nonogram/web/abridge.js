// Reading what abridge.py writes: a letter for each run, and a capital for a line's last.

/** @param {string} abridged */
export function expand(abridged) {
  const [size, letters] = abridged.split("~");
  const height = Number(size.split("x")[1]);
  const clues = (letters.match(/[a-z]*[A-Z]/g) ?? []).map((word) =>
    [...word].map((letter) => parseInt(letter, 36) - 10),
  );
  return `${size}:${clues.slice(0, height).join("/")}:${clues.slice(height).join("/")}`;
}
