// On a phone, a thumb that slips in from the edge is the browser's Back. In mid-round that only pauses.

/** Gives Back a step of its own to use up. */
export function guardAgainstGoingBack() {
  if (history.state !== "in play") history.pushState("in play", "");
}

window.addEventListener("popstate", () => {
  if (!document.documentElement.hasAttribute("data-in-play")) return;
  // The game pauses as it loses the focus. Going on sets the guard again.
  const canvas = document.querySelector("canvas");
  canvas?.blur();
  canvas?.focus({ preventScroll: true });
});
