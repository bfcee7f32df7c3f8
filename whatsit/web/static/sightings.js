// The grid: the latest sightings as they come, or the hits of a search.

import { button, el, empty, fill, link } from "./dom.js";
import { filterForm } from "./filters.js";
import { count, percent, when } from "./format.js";
import { plot } from "./plot.js";
import { call, follow, get, picture } from "./server.js";
import { teachFromFrames } from "./teaching.js";

const PAGE = 48;
const MAX_ROWS = 480;

export async function sightings(query, signal) {
  const { text, like, nearest, ...filters } = query;
  const { form, offer } = filterForm(query);
  const [chart, found, grid] = [el("div"), el("div"), el("ul", { className: "grid" })];
  const more = button("Show more", showMore, { hidden: true });
  const teach = button("Teach a name from the ticked frames", teachTicked, { hidden: true });
  const cards = new Map();
  let limit = PAGE;

  const ticked = () => [...grid.querySelectorAll(":checked")];
  grid.onchange = () => (teach.hidden = !ticked().length);
  function teachTicked() {
    const frames = ticked().map((tick) => ({ frame_id: Number(tick.value) }));
    teachFromFrames(frames, () => {
      for (const tick of ticked()) tick.checked = false;
      teach.hidden = true;
    });
  }

  /** Cards that stay are not touched, so that focus, ticks and pictures outlast a refresh. */
  function draw(rows) {
    const wanted = new Map(rows.map((row) => [`${row.frame_id} ${row.first_frame_id}`, row]));
    for (const [key, card] of cards) if (!wanted.has(key) && cards.delete(key)) card.item.remove();
    [...wanted].forEach(([key, row], place) => {
      if (!cards.has(key)) cards.set(key, card(row));
      const { item, describe } = cards.get(key);
      describe(row);
      if (grid.children[place] !== item) grid.insertBefore(item, grid.children[place] ?? null);
    });
    more.hidden = rows.length < limit || limit >= MAX_ROWS;
    const about = (text || like) && `Frames most like ${text ? `“${text}”` : `frame ${like}`}`;
    fill(found, rows.length ? about && el("h2", {}, about) : nothing(query));
  }

  async function search() {
    if (text) {
      const hits = await get("v1/search", { ...filters, text, limit });
      return draw(hits.filter((hit) => hit.match || nearest));
    }
    const body = await (await call(`v1/frames/${Number(like)}/image`)).blob();
    draw(await (await call("v1/search", { ...filters, limit }, { body })).json());
  }

  const overview = { ...filters, utc_offset_s: -60 * new Date().getTimezoneOffset() };
  await follow(signal, () => get("page/overview", overview), ({ choices, timeline }) => {
    offer(choices);
    fill(chart, !text && !like && plot(timeline, query));
  });
  const latest = () => get("page/sightings", { ...filters, limit });
  const refresh = text || like ? await search().then(() => search) : await follow(signal, latest, draw);

  function showMore() {
    limit += PAGE;
    more.hidden = true;
    return refresh();
  }
  teach.className = "primary floating";
  return [form, chart, found, grid, more, teach];
}

const framesOf = (row) => row.frames ?? row.repeats + 1;

function card({ frame_id: id, label }) {
  const words = el("div", { className: "words" });
  const gone = el("div", { className: "picture" }, el("p", {}, "Its frames have expired"));
  const tick = el("input", { type: "checkbox", value: id, ariaLabel: `Tick frame ${id}, ${label}` });
  const shown = id && link("frame", { id }, picture(`v1/frames/${id}/image`, { side: 480 }), words);
  const item = el("li", {}, id ? [shown, tick] : [gone, words]);
  const describe = (row) =>
    fill(
      words,
      el("h3", {}, row.label ?? "No label", row.confidence > 0 && el("small", {}, percent(row.confidence))),
      row.caption && el("p", {}, row.caption),
      el("small", {}, row.source, framesOf(row) > 1 && ` · ${count(framesOf(row), "frame")}`),
      el("small", {}, when(row.first_seen ?? row.captured_at)),
    );
  return { item, describe };
}

function nothing(query) {
  if (Object.keys(query).length) {
    const mayWiden = query.text && !query.nearest;
    return empty(
      "Nothing matches",
      mayWiden && el("p", {}, link("sightings", { ...query, nearest: 1 }, "Show the nearest frames")),
      link("sightings", {}, "Clear the search and the filters"),
    );
  }
  return empty(
    "Nothing has been seen yet",
    el("p", {}, "Drop a photo anywhere on this page, or point whatsit at a camera or a folder:"),
    el("pre", {}, "whatsit ingest rtsp://CAMERA/stream --source door\nwhatsit label ~/Pictures"),
    el("p", {}, "Sightings appear here as they come."),
  );
}
