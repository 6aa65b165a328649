// Blanks the files that the engine carries and Vineguard never shows. Zeros compress to almost nothing.
//
// The engine decodes these at its start and has no switch to leave them out, so each is overwritten, where it lies
// in the linked program, by a tiny valid file of the same kind.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fontSheet, pixelFont } from "./pixel-font.js";
import { crateNamed } from "./project.js";

const ONE_PIXEL_PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC",
  "base64",
);

/**
 * @param {Buffer} wasm changed in place
 * @param {import("./project.js").Metadata} metadata
 */
export function blankUnusedAssets(wasm, metadata) {
  /** @type {(crate: string, path: string, standIn: Buffer) => void} */
  const blank = (crate, path, standIn) => {
    const original = readFileSync(join(dirname(crateNamed(metadata, crate).manifest_path), "src", path));
    let at = wasm.indexOf(original);
    if (at < 0) throw new Error(`${crate}'s ${path} is no longer in the program; take it out of tools/trim.js`);
    for (; at >= 0; at = wasm.indexOf(original, at)) {
      wasm.fill(0, at, at + original.length).set(standIn, at);
    }
  };
  for (const side of ["front", "back", "top", "bottom", "left", "right"]) {
    blank("fyrox-impl", `scene/skybox/${side}.png`, ONE_PIXEL_PNG);
  }
  const font = pixelFont(fontSheet("font_small"));
  for (const name of ["built_in_font", "built_in_bold", "built_in_italic", "bold_italic"]) {
    blank("fyrox-ui", `font/${name}.ttf`, font);
  }
  // A table for lighting 3D surfaces.
  blank("fyrox-impl", "renderer/brdf_256x256_256samples.bin", Buffer.alloc(0));
}
