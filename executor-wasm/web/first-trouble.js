// Runs inside index.html, so that it can say what went wrong even when no other script arrives.
{
  const { put, say } = window.pageWords;
  const LONGEST_DETAIL = 600;
  const root = document.documentElement;
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} address */
  const isOurScript = (address) => /\/build-\w+\/[\w-]+\.js$/.test(address);

  /** @type {Window["pageTrouble"]["show"]} */
  const show = (kind, cause = "") => {
    if (root.dataset.stage === "trouble") return;
    put(part("trouble-title"), `page-${kind}`);
    put(part("trouble-advice"), `page-${kind}-advice`);
    const detail = cause instanceof Error ? cause.message : String(cause);
    part("trouble-detail").textContent = detail.slice(0, LONGEST_DETAIL) + (detail.length > LONGEST_DETAIL ? "…" : "");
    if (kind === "link") put(part("retry"), "page-without-link");
    const dropTheLink = () => location.assign(location.href.split(/[?#]/)[0]);
    part("retry").onclick = kind === "link" ? dropTheLink : () => location.reload();
    root.dataset.stage = "trouble";
    window.dispatchEvent(new Event("stagechange"));
    if (document.hasFocus()) part("retry").focus({ preventScroll: true });
  };

  /** @param {string} address */
  const faultOfTheSite = async (address) => {
    const name = address.split("/").pop();
    const { ok, status, headers } = await fetch(address, { signal: AbortSignal.timeout(10000) });
    if (!ok) return `${name}: ${say("page-status", status)}`;
    return /script/.test(String(headers.get("Content-Type"))) ? "" : say("page-not-a-script", name);
  };

  const showWhyAScriptFailed = async () => {
    if (location.protocol === "file:") return show("folder");
    const asked = performance.getEntriesByType("resource").map(({ name }) => name);
    const scripts = new Set([...Array.from(document.scripts, ({ src }) => src), ...asked].filter(isOurScript));
    const faults = await Promise.all([...scripts].map((address) => faultOfTheSite(address).catch(() => "")));
    const fault = faults.find(Boolean);
    show(fault ? "site" : "download", fault);
  };

  window.addEventListener(
    "error",
    ({ target, error, filename }) => {
      if (target instanceof HTMLScriptElement && isOurScript(target.src)) showWhyAScriptFailed();
      else if (error instanceof SyntaxError && isOurScript(filename)) show("browser", error);
    },
    true,
  );
  window.pageTrouble = { show, showWhyAScriptFailed };
}
