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

// The logo is painted alone, and before the game is fetched: either would take the processor from it. The rest of the
// page is for those who have to wait.
{
  const { dataset } = document.documentElement;
  dataset.brief = "";
  window.pagePainted = new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    // A hidden tab paints nothing, and nor does a frame that is out of sight.
    setTimeout(resolve, document.hidden ? 0 : 1200);
  });
  window.pagePainted.then(() => {
    setTimeout(() => "fetched" in dataset || delete dataset.brief, 1200);
    setTimeout(() => delete dataset.brief, 4000);
  });
}
