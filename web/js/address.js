// The state that a link keeps: `#stones=0,1,3&step=4&lang=rust`. These keys must keep their meaning.

/** @typedef {{stones?: string, step: number, lang?: string}} Link */

/** Browsers refuse more than about 100 changes of address in 30 seconds. */
const BURST = 40;
const QUIET_MILLISECONDS = 600;

let writesInBurst = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @returns {Link} */
export function readAddress() {
  clearTimeout(timer);
  const keys = new URLSearchParams(location.hash.slice(1));
  return {
    stones: keys.get("stones") ?? undefined,
    step: Math.max(0, Math.trunc(Number(keys.get("step"))) || 0),
    lang: keys.get("lang") ?? undefined,
  };
}

/**
 * @param {Link} link
 * @param {boolean} asNewPage Whether the browser's Back button should return to the last one.
 */
export function writeAddress({ stones, step, lang }, asNewPage) {
  const hash = `#stones=${stones}${step > 0 ? `&step=${step}` : ""}${lang ? `&lang=${lang}` : ""}`;
  clearTimeout(timer);
  if (hash === location.hash) return;
  if (asNewPage) history.pushState(null, "", hash);
  else if (writesInBurst++ < BURST) history.replaceState(null, "", hash);
  else timer = setTimeout(() => history.replaceState(null, "", hash), QUIET_MILLISECONDS);
}

setInterval(() => (writesInBurst = 0), 30_000);
