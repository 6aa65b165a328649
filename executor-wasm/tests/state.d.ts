// What `window.vineguard.state()` returns (game/src/host/snapshot.rs), and what the tests add to the page.

interface Place {
  x: number;
  y: number;
}

interface GameState {
  screen: string;
  paused: boolean;
  tick: number;
  phase: number;
  act: number;
  spare: number;
  thieves: (Place & { kind: string; carrying: boolean })[];
  juice_ml: number;
  vat_ml: number;
  level: string;
  seed: number;
  twist: string | null;
  to_beat_ml: number | null;
  checksum: number;
  mode: string;
  language: string;
  notice: string | null;
  selected: string | null;
  rows: string[] | null;
  players: (Place & { seat: number; carrying: boolean; bot: boolean })[];
  foxes: (Place & { mood: string; carrying: boolean })[];
  ravens: (Place & { mood: string; carrying: boolean })[];
  grapes: (Place & { stage: string; dropped: boolean })[];
  pistons: (Place & { up: boolean })[];
}

interface Window {
  vineguard: { state(): GameState };
  passTicks(ticks: number): Promise<GameState>;
  pads: ({ buttons: { pressed: boolean; value: number }[]; axes: number[] } | null)[];
  sound: { context?: BaseAudioContext; loudest: number; longest: number; blocks: number };
  /** What a test has seen the page ask of the browser. */
  asked: string[];
}
