// Choosing a language, in a game or in the studio.

import { remember } from "#player/storage.js";

/**
 * As its own speakers write it.
 * @param {string} code
 */
export function languageName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/**
 * Modules take their words as they load, so the page loads again. The address carries the choice
 * only where storage won't.
 * @param {string} code Empty for the browser's.
 */
export function chooseLanguage(code) {
  const isKept = remember("language", { code });
  const address = new URL(location.href);
  if (isKept || !code) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  if (address.href === location.href) location.reload();
  else location.replace(address);
}
