// Safari lets a page copy, paste or pick a file only inside a press, and a finger counts only as it lifts.
//
// The game works its menus inside a key, a click or a tap on the picture. The buttons beside the picture are read
// like a pad while the finger is still down, so what they ask for waits here until it lifts.

/** @type {(() => void)[]} */
const waiting = [];
let fingersOnButtons = 0;

export function isAFingerOnAButton() {
  return fingersOnButtons > 0;
}

/** @param {() => void} work */
export function insideAPress(work) {
  if (isAFingerOnAButton()) waiting.push(work);
  else work();
}

/** @param {HTMLElement} buttons */
export function watchFingersOn(buttons) {
  /** @param {TouchEvent} event */
  const count = (event) => {
    fingersOnButtons = [...event.touches].filter(({ target }) => buttons.contains(/** @type {Node} */ (target))).length;
    if (event.type === "touchstart") return;
    // A tap may have been too short for the game to see. A key that it has no use for makes it look now.
    const lifted = { code: "Fn", key: "Fn" };
    const canvas = document.querySelector("canvas");
    for (const type of ["keydown", "keyup"]) canvas?.dispatchEvent(new KeyboardEvent(type, lifted));
    for (const work of waiting.splice(0)) work();
  };
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    buttons.addEventListener(type, count);
  }
}
