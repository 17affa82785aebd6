// Whether a picture's file stops short, as in `media/photo.py`. A browser shows what there is of one.

/**
 * @param {Uint8Array} bytes
 * @param {string} mark One character a byte.
 * @param {number} at
 */
function has(bytes, mark, at) {
  return [...mark].every((letter, step) => bytes[at + step] === letter.charCodeAt(0));
}

/**
 * @param {Uint8Array} bytes
 * @param {string} mark
 */
function holds(bytes, mark, from = 0) {
  const next = (/** @type {number} */ at) => bytes.indexOf(mark.charCodeAt(0), at);
  for (let at = next(from); at >= 0; at = next(at + 1)) if (has(bytes, mark, at)) return true;
  return false;
}

/** @param {Uint8Array} bytes */
function jpegEndsEarly(bytes) {
  // Step over the headers, since a thumbnail among them has an end marker of its own.
  let at = 2;
  while (bytes[at] === 0xff && ![0xda, 0xff].includes(bytes[at + 1]))
    at += 2 + (bytes[at + 2] << 8) + (bytes[at + 3] ?? 0);
  return !holds(bytes, "\xff\xd9", at);
}

/** @param {Uint8Array} bytes */
function gifEndsEarly(bytes) {
  const palette = (/** @type {number} */ flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + palette(bytes[10]);
  while (has(bytes, "!", at) || has(bytes, ",", at)) {
    at += has(bytes, "!", at) ? 2 : 11 + palette(bytes[at + 9]);
    while (bytes[at]) at += bytes[at] + 1;
    at++;
  }
  return at > bytes.length;
}

/** @param {ArrayBuffer} content */
export function endsEarly(content) {
  const bytes = new Uint8Array(content);
  if (has(bytes, "\xff\xd8", 0)) return jpegEndsEarly(bytes);
  if (has(bytes, "\x89PNG", 0)) return !holds(bytes, "IEND");
  if (has(bytes, "GIF8", 0)) return gifEndsEarly(bytes);
  if (has(bytes, "WEBP", 8)) return new DataView(content).getUint32(4, true) + 8 > bytes.length;
  return false;
}
