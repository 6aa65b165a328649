// Challenges leave the page as a link on the clipboard.

import { showNotice } from "./cover.js";

/** @param {string} code */
export function challengeLink(code) {
  const link = new URL(location.pathname, location.origin);
  link.searchParams.set("challenge", code);
  return link.href;
}

/**
 * False where there is no clipboard. A browser that refuses says so only later.
 * @param {string} text
 */
export function copyText(text) {
  if (!navigator.clipboard) return false;
  navigator.clipboard.writeText(text).catch(() => showNotice("The browser would not copy it. Write the code down."));
  return true;
}
