// Sightings over time. Each bar is a link to its own period.

import { address, el } from "./dom.js";
import { count, duration, when } from "./format.js";

const MIN_BARS = 24;

export function plot({ step_s: step, bars, is_cut: isCut }, query) {
  if (!bars.length) return null;
  const end = bars.at(-1)[0] + step;
  const start = Math.min(bars[0][0], end - MIN_BARS * step);
  const most = Math.max(...bars.map(([, sightings]) => sightings));
  const iso = (seconds) => new Date(1000 * seconds).toISOString();
  const columns = bars.map(([at, sightings]) => {
    const title = `${count(sightings, "sighting")} from ${when(iso(at), "short")}`;
    const href = address("sightings", { ...query, since: iso(at), until: iso(at + step) });
    const style = {
      left: `${(100 * (at - start)) / (end - start)}%`,
      width: `${(100 * step) / (end - start)}%`,
      height: `${(100 * sightings) / most}%`,
    };
    // The keyboard has the two time fields, and is spared a stop at every bar.
    return el("a", { href, title, style, tabIndex: -1 });
  });
  const cut = isCut ? ". Choose a start to see earlier ones" : "";
  const scale = `Sightings per ${duration(step).replace(/^1 /, "")}, at most ${most}${cut}`;
  const axis = [when(iso(start), "short"), scale, when(iso(end), "short")];
  const caption = el("figcaption", {}, axis.map((text) => el("span", {}, text)));
  return el("figure", { className: "plot" }, el("div", {}, columns), caption);
}
