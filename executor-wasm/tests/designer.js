// The steps of docs/designing.md, as a designer takes them. The workshop's test and that page's pictures share them.

import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tools/project.js";
import { note } from "./speaker.js";

/** @typedef {import("./workshop.js").Workshop} Workshop */

export const BALLOON = join(ROOT, "editor", "fixtures", "balloon.png");
/** Far above the game's own notes, which would be taken for it. */
export const HUM_HERTZ = 4300;

/**
 * @param {Workshop} workshop
 * @param {string} name
 */
export async function makeLevel(workshop, name, file = name) {
  await workshop.type("Name", name);
  await workshop.click("New level");
  await workshop.until((state) => state.level?.includes(file));
  await workshop.settle();
}

/** @param {Workshop} workshop */
export async function plantOutOfReach(workshop) {
  await workshop.click("Ledge");
  await workshop.sweep([96, 120], [192, 120]);
  await workshop.place("Vineyard", "Vine", 144, 116);
  await workshop.until(({ words }) => words.some(({ text }) => text.includes("is out of reach")));
}

/** @param {Workshop} workshop */
export async function mendAndMirror(workshop) {
  await workshop.sweep([56, 184], [120, 184]);
  await workshop.click("Arrange");
  await workshop.sweep([44, 60], [204, 204]);
  await workshop.press("ctrl+m");
  await workshop.click("Coast");
  await workshop.find("No problems.");
}

/**
 * Saves a picture and a sound into the project while the editor is open, and drags them in.
 * @param {Workshop} workshop
 */
export async function addOwnArt(workshop) {
  copyFileSync(BALLOON, join(workshop.folder, "data", "balloon.png"));
  writeFileSync(join(workshop.folder, "data", "hum.wav"), note(HUM_HERTZ));
  await workshop.place("Your own", "hum.wav", 250, 150);
  await workshop.place("Your own", "balloon.png", 380, 130);
  await workshop.settle();
}

/**
 * @param {Workshop} workshop
 * @param {string} title
 */
export async function fillInDetails(workshop, title) {
  await workshop.click("Details");
  await workshop.click("Usual");
  await workshop.click("Own");
  await workshop.type(await workshop.field("Title"), title);
  await workshop.press("Return");
}

/**
 * The Director must be selected. It ends with the keys still in a text box.
 * @param {Workshop} workshop
 */
export async function bookARaid(workshop) {
  const [, row] = await workshop.field("Timetable");
  const plus = 1207;
  await workshop.click([plus, row]);
  await workshop.field("Marks");
  await workshop.click("Golden");
  await workshop.click("Raid");
  await workshop.type(await workshop.field("At S"), "1");
  await workshop.press("Return");
}

/**
 * Shuts a window by the cross in its corner.
 * @param {Workshop} workshop
 * @param {string} title
 */
export async function shut(workshop, title, width = 916) {
  const [, row] = await workshop.find(title, ([x]) => x < 920);
  await workshop.click([width - 12, row]);
}

/**
 * Opens a list, and chooses from it.
 * @param {Workshop} workshop
 * @param {string} shown
 * @param {string} wanted
 */
export async function choose(workshop, shown, wanted) {
  await workshop.click(shown);
  await workshop.click(wanted);
}

/**
 * The box that is just to the right of some words in the Year's form.
 * @param {Workshop} workshop
 * @param {string} words
 * @returns {Promise<[number, number]>}
 */
export async function boxAfter(workshop, words, right = 70) {
  const [x, y] = await workshop.find(words);
  return [x + right, y];
}

/**
 * Opens the Year's form, and fills it in as fast as keys can be sent.
 * @param {Workshop} workshop
 * @param {string[]} words the title, the author, the line and the verse
 * @param {number} jar
 */
export async function fillInTheForm(workshop, words, jar) {
  await workshop.click("Year form");
  await workshop.rattle("Its name", words[0]);
  await workshop.rattle("Who made it", [...words.slice(1), jar, 8, 3].join("\t"));
}

/**
 * A ferry with a vine on it, which comes at half a jar.
 * @param {Workshop} workshop
 * @param {number} jar
 */
export async function makeTheFerryLevel(workshop, jar) {
  await makeLevel(workshop, "ferry");
  await fillInTheForm(workshop, ["The Ferry", "Class 4", "Help comes over the water.", "Psalm 107:30"], jar);
  await workshop.rattle(await boxAfter(workshop, "Act 2 begins at"), "50\n");
  await shut(workshop, "Year level");
  await workshop.type(await boxAfter(workshop, "Show act", 100), "2\n");
  await workshop.place("Ferries", "Rope Ferry", 216, 184);
  await workshop.click("Only in it");
  await workshop.place("Vineyard", "Vine", 216, 180);
  await workshop.click("Stream");
  await workshop.settle();
  await workshop.find("No problems.");
}

/**
 * A picture and a sound of one's own, which come at half a jar.
 * @param {Workshop} workshop
 * @param {number} jar
 */
export async function makeTheBalloonLevel(workshop, jar) {
  await makeLevel(workshop, "balloon");
  await addOwnArt(workshop);
  const verse =
    "I am the vine; you are the branches. Whoever abides in me and I in him, he it is that bears much fruit. " +
    "John 15:5 (ESV)";
  await fillInTheForm(workshop, ["The Balloon", "Class 4", "Look up when the jar is half full.", verse], jar);
  await workshop.click("Add a mark");
  await choose(workshop, "No picture", "Balloon 1");
  await choose(workshop, "No sound", "Hum 1");
  await workshop.settle();
}

/**
 * @param {Workshop} workshop
 * @param {number} jar
 */
export async function makeTheFoxLevel(workshop, jar) {
  await makeLevel(workshop, "foxes");
  await workshop.click("Garden");
  await fillInTheForm(workshop, ["The Foxes", "Class 4", "Guard every vine.", "Song of Solomon 2:15"], jar);
  await workshop.settle();
}

/** @param {Workshop} workshop */
export async function tune(workshop) {
  await workshop.click("Try with bots");
  await workshop.click("Tune the thieves");
  await workshop.until(({ words }) => words.some(({ text }) => text.startsWith("Tuned: ")));
}

/**
 * Gives the path of its file in the workshop.
 * @param {Workshop} workshop
 * @param {string[]} levels
 */
export async function shareACampaign(workshop, ...levels) {
  const file = "outbox/Three Lessons campaign.vineguard";
  await workshop.click("Campaign");
  await workshop.rattle("The campaign's title", "Three Lessons\tClass 4\n");
  for (const level of levels) await choose(workshop, "Add a level", level);
  await workshop.click("Share campaign file");
  await workshop.find(`Saved as ${file}.`);
  return file;
}

/**
 * Whether a picture of the game's screen holds every opaque pixel of the balloon, each in its exact colour.
 * @param {Buffer} png
 */
export function showsTheBalloon(png) {
  const pixels = (/** @type {string[]} */ ...how) =>
    new Uint32Array(Uint8Array.from(execFileSync("convert", [...how, "-depth", "8", "rgba:-"], { input: png })).buffer);
  const [screen, balloon, width] = [pixels("-", "-sample", "640x360!"), pixels(BALLOON), 33];
  const matches = (/** @type {number} */ corner) =>
    balloon.every((pixel, at) => pixel === 0 || pixel === screen[corner + 640 * Math.floor(at / width) + (at % width)]);
  return screen.some((_, corner) => matches(corner));
}
