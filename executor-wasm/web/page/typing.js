// Accent keys and input methods put a letter together only where text can be edited, which a plain canvas is not.

import { tellOfText } from "./share.js";

/** @typedef {EventTarget & {text: string, updateText(from: number, to: number, text: string): void}} Editing */
const { EditContext } = /** @type {{EditContext?: new () => Editing}} */ (/** @type {unknown} */ (window));

/** @param {boolean} typing */
export function setTyping(typing) {
  const canvas = document.querySelector("canvas");
  // On a phone it would bring up a keyboard over the game's own letters.
  if (!canvas || !EditContext || "touch" in document.documentElement.dataset) return;
  const editing = typing ? Object.assign(new EditContext(), { isComposing: false }) : null;
  const handOver = () => {
    if (!editing?.text || editing.isComposing) return;
    tellOfText(editing.text);
    editing.updateText(0, editing.text.length, "");
  };
  // A key's own `isComposing` knows nothing of an EditContext.
  editing?.addEventListener("compositionstart", () => (editing.isComposing = true));
  editing?.addEventListener("compositionend", () => ((editing.isComposing = false), handOver()));
  editing?.addEventListener("textupdate", () => setTimeout(handOver));
  Object.assign(canvas, { editContext: editing });
}
