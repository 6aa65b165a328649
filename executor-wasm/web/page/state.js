// `window.vineguard.state()`: a copy of how the game stands, for tests and for the curious.

import { stage } from "./cover.js";

/** @type {() => string | undefined} */
let askTheGame = () => undefined;

/** @param {typeof askTheGame} source gives the game's snapshot as JSON */
export function takeStateFrom(source) {
  askTheGame = source;
}

function state() {
  const json = stage() === "playing" ? askTheGame() : undefined;
  if (json) return JSON.parse(json);
  const nobody = { players: [], foxes: [], ravens: [], grapes: [], pistons: [] };
  return { screen: stage(), paused: false, tick: 0, phase: 0, juice_ml: 0, ...nobody };
}

Object.defineProperty(window, "vineguard", { value: Object.freeze({ state }) });
