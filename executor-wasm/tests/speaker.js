// A loudspeaker for desktop programs: a pipe that ALSA plays into, read at the pace of a real one.

import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const RATE = 44_100;

/**
 * One note as a 16-bit WAV file, long enough to be heard between the game's own sounds.
 * @param {number} hertz
 */
export function note(hertz) {
  const words = (/** @type {number[]} */ ...words) => new Uint8Array(Uint32Array.from(words).buffer);
  const wave = Int16Array.from({ length: 6 * RATE }, (_, at) => 30_000 * Math.sin((2 * Math.PI * hertz * at) / RATE));
  const format = words(16, 0x1_0001, RATE, 2 * RATE, 0x10_0002);
  const samples = new Uint8Array(wave.buffer);
  const parts = ["RIFF", words(36 + samples.length), "WAVEfmt ", format, "data", words(samples.length), samples];
  return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
}

export class Speaker {
  /** The pitch of the last fifth of a second, if that was one note. */
  hertz = 0;
  #lastRises = 0;

  /** @param {string} folder */
  constructor(folder) {
    const path = join(folder, "speaker");
    execFileSync("mkfifo", [path]);
    /** For ALSA_CONFIG_PATH. */
    this.config = join(folder, "alsa.conf");
    writeFileSync(this.config, `pcm.!default { type file; slave.pcm { type null } file "${path}"; format raw }`);
    this.pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    this.timer = setInterval(() => this.#listen(), 100);
  }

  #listen() {
    const samples = new Float32Array((2 * RATE) / 10);
    try {
      if (readSync(this.pipe, samples) < samples.byteLength) return;
    } catch {
      // Nothing is playing.
      return;
    }
    const rises = samples.filter((sample, at) => at % 2 === 0 && sample > 0 && samples[at - 2] <= 0);
    this.hertz = Math.abs(rises.length - this.#lastRises) <= 1 ? 10 * rises.length : 0;
    this.#lastRises = rises.length;
  }

  close() {
    clearInterval(this.timer);
    closeSync(this.pipe);
  }
}
