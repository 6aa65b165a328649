// Blanks the files that the engine carries and Vineguard never shows. Zeros compress to almost nothing.
//
// The engine decodes these at its start and has no switch to leave them out, so each is overwritten, where it lies
// in the linked program, by a tiny valid file of the same kind.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pixelFont } from "./pixel-font.js";
import { crateNamed } from "./project.js";

const ONE_PIXEL_PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC",
  "base64",
);

const NO_SHADER = '(name: "None", resources: [], passes: [])';
/** `idle_stock_pipeline` hands this one's program to every pass that has none. */
const IDLE_SHADER = `(name: "Idle", resources: [], passes: [(
  name: "Primary",
  draw_parameters: DrawParameters(
    cull_face: None, color_write: ColorMask(red: false, green: false, blue: false, alpha: false), depth_write: false,
    stencil_test: None, depth_test: None, blend: None, scissor_box: None,
    stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0),
  ),
  vertex_shader: "void main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }",
  fragment_shader: "void main() {}",
)])`;

/** @typedef {import("./project.js").Metadata} Metadata */

/** @type {(metadata: Metadata, crate: string, path: string) => string} */
const inCrate = (metadata, crate, path) => join(dirname(crateNamed(metadata, crate).manifest_path), "src", path);

/**
 * @param {Buffer} program changed in place
 * @param {string} file
 * @param {Buffer | string} standIn text is filled out with spaces
 */
function blank(program, file, standIn) {
  const original = readFileSync(file);
  let at = program.indexOf(original);
  if (at < 0) throw new Error(`${file} is no longer in the program; take it out of tools/trim.js`);
  for (; at >= 0; at = program.indexOf(original, at)) {
    program.fill(typeof standIn === "string" ? " " : 0, at, at + original.length).set(Buffer.from(standIn), at);
  }
}

/**
 * For the game on any system. The editor uses them.
 * @param {Buffer} program changed in place
 * @param {Metadata} metadata
 */
export function blankPicturesAndFonts(program, metadata) {
  for (const side of ["front", "back", "top", "bottom", "left", "right"]) {
    blank(program, inCrate(metadata, "fyrox-impl", `scene/skybox/${side}.png`), ONE_PIXEL_PNG);
  }
  for (const name of ["built_in_font", "built_in_bold", "built_in_italic", "bold_italic"]) {
    blank(program, inCrate(metadata, "fyrox-ui", `font/${name}.ttf`), pixelFont("1 0020\n#"));
  }
  // A table for lighting 3D surfaces.
  blank(program, inCrate(metadata, "fyrox-impl", "renderer/brdf_256x256_256samples.bin"), Buffer.alloc(0));
}

/**
 * The engine would parse each of these as it starts, and compile most. Small windows are drawn with `blit`.
 * Only the page can do without them, since `vineguard bench` draws with them.
 * @param {Buffer} wasm changed in place
 * @param {Metadata} metadata
 */
export function blankShaders(wasm, metadata) {
  blank(wasm, inCrate(metadata, "fyrox-impl", "resource/gltf/gltf_standard.shader"), NO_SHADER);
  for (const [crate, path] of [["fyrox-impl", "renderer/shaders"], ["fyrox-material", "shader/standard"]]) {
    const folder = inCrate(metadata, crate, path);
    for (const name of readdirSync(folder).filter((name) => name !== "blit.shader")) {
      blank(wasm, join(folder, name), name === "debug.shader" ? IDLE_SHADER : NO_SHADER);
    }
  }
}
