// A photo from the player's own device, made into a jigsaw as `generate.py` would make it.

import { clamp } from "#player/board.js";
import { el } from "#player/dom.js";
import { insist } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { MOST_PIECES } from "./board.js";
import { endsEarly } from "./truncation.js";

/** @import { Size } from "#player/types.js" */

/** @typedef {Size & {url: string, digest: string}} Photo */

const LONGER_SIDE = 2400;
const MOST_FILE_BYTES = 200e6;
const MOST_PIXELS = 120e6;
const MOST_URL_LENGTH = 1.35e6;

/** @param {ArrayBuffer} content */
async function digestOf(content) {
  // A page served over plain HTTP has no SHA-256. There the digest need only differ.
  const bytes = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest("SHA-256", content))
    : crypto.getRandomValues(new Uint8Array(4));
  return new DataView(bytes.buffer).getUint32(0).toString(16).padStart(8, "0");
}

/**
 * Redrawing it on a canvas turns it upright, converts it to sRGB and leaves its metadata behind.
 * Throws an Error that names the cause.
 * @param {File} file
 * @returns {Promise<Photo>}
 */
export async function readPhoto(file) {
  insist(file.size <= MOST_FILE_BYTES, gettext("That file is over the limit of 200 MB."));
  const content = await file.arrayBuffer();
  insist(
    !endsEarly(content),
    gettext("That photo is truncated: its end is missing. Copy or download it again."),
  );
  const image = el("img", { src: URL.createObjectURL(file) });
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  const { width, height } = image;
  insist(
    width || !/\.hei[cf]$/i.test(file.name),
    gettext(
      "This browser can't read an iPhone's HEIC photo. Use Safari, or save it as a JPEG first.",
    ),
  );
  insist(width, gettext("This browser can't read that file as a picture. Try a JPEG or a PNG."));
  insist(
    width * height <= MOST_PIXELS,
    gettext("That picture is over the limit of 120 megapixels."),
  );
  for (let scale = Math.min(1, LONGER_SIDE / Math.max(width, height)); ; scale *= 0.8) {
    const [wide, high] = [width, height].map((side) => Math.round(side * scale) || 1);
    const canvas = el("canvas", { width: wide, height: high });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, wide, high);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, wide, high);
    const url = canvas.toDataURL("image/jpeg", 0.82);
    if (url.length <= MOST_URL_LENGTH)
      return { width, height, url, digest: await digestOf(content) };
  }
}

/**
 * The grid that is nearest to this many pieces while keeping them near square, and the height of
 * a piece in thousandths of its width.
 * @param {number} pieces
 * @param {Size} picture
 */
export function gridFor(pieces, picture) {
  let best = { columns: 0, rows: 0, stretch: 0, fault: Infinity };
  for (let rows = 1; rows <= pieces; rows++) {
    for (const columns of [0, 1].map((extra) => Math.floor(pieces / rows) + extra)) {
      const area = columns * rows;
      const ratio = (picture.height * columns) / (picture.width * rows);
      const fault = Math.abs(area - pieces) / pieces + (Math.max(ratio, 1 / ratio) - 1) ** 2;
      if (area >= 4 && area <= MOST_PIECES && fault < best.fault) {
        best = { columns, rows, stretch: clamp(Math.round(1000 * ratio), 500, 2000), fault };
      }
    }
  }
  return best;
}
