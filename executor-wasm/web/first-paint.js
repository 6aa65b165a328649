// Runs inside index.html before anything is drawn, so it must work when every other file is missing.

/** Makes a game pixel a whole number of screen pixels, and centres the page on one. */
function fitToWindow() {
  const density = window.devicePixelRatio;
  const width = window.innerWidth * density;
  const height = window.innerHeight * density;
  const scale = Math.max(1, Math.floor(Math.min(width / 320, height / 300)));
  const spareRows = Math.floor(height / scale) - 290;
  const style = document.documentElement.style;
  style.setProperty("--px", `${scale / density}px`);
  style.setProperty("--middle", `${Math.floor(width / 2) / density}px`);
  style.setProperty("--top", `${(Math.max(4, Math.floor(spareRows * 0.45)) * scale) / density}px`);
}
fitToWindow();
window.addEventListener("resize", fitToWindow);

// The logo alone is painted soonest. The rest is for those who have to wait, and would only hold up the others.
{
  const { dataset } = document.documentElement;
  dataset.brief = "";
  setTimeout(() => "fetched" in dataset || delete dataset.brief, 1200);
  setTimeout(() => delete dataset.brief, 4000);
}
