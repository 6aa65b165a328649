// Everything that the game asks of the page. src/bridge.rs is the other end.

export { setInPlay } from "./awake.js";
export { showCannotDraw, showGame, showNotice, showTrouble } from "./cover.js";
export { dataFiles, fetchFiles } from "./data.js";
export { pickFiles, saveFile, takeFile } from "./files.js";
export { isFullscreen, setFullscreen } from "./fullscreen.js";
export { speak, wantedLanguages } from "./language.js";
export { readPads } from "./pads.js";
export { mayForget, readStored, removeStored, storedNames, writeStored } from "./storage.js";
export { setSecondSideTaken } from "./touch.js";
export { setTyping } from "./typing.js";
export { askToPaste, challengeLink, copyText, takeClipboardNews } from "./share.js";
