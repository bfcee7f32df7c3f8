// The grid: the latest things or sightings, a sighting's frames, or the hits of a search.

import { count, percent, period, timezone, when, whenShot } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive, usePages } from "../live.js";
import { Button, Empty, Paged, useDialog } from "../parts/controls.js";
import { FilterForm } from "../parts/filters.js";
import { Picture, frameImage, thingImage } from "../parts/pictures.js";
import { Plot } from "../parts/plot.js";
import { TeachDialog } from "../parts/teaching.js";
import { html, useContext, useState } from "../preact.js";
import { Link, address, useKept } from "../routes.js";
import { call, get, url } from "../server.js";

const PAGE = 48;
const MAX_HITS = 500;
const NO_CHOICES = { source: [], label: [], kind: [] };

const filtersOf = ({ source, label, kind, since, until }) => ({ source, label, kind, since, until });

const byTime = (at, id) => (row) => ({ before_at: row[at], before_id: row[id] });
const CURSORS = {
  things: (row) => ({ before_id: row.thing_id }),
  sightings: byTime("first_seen", "first_frame_id"),
  frames: byTime("captured_at", "frame_id"),
};

export const Things = ({ route }) => html`<${Browse} ...${route} view="things" />`;
export const Sightings = ({ route }) => html`<${Browse} ...${route} view="sightings" />`;

export const Frames = ({ route: { query, kept, entry } }) => html`
  <h1>Frames<small>${query.source} · ${period(query)}</small></h1>
  <${Latest} key=${entry} view="frames" query=${query} kept=${kept} traps=${query.trap ? [query.source] : []} />
`;

function Browse({ view, query, kept, entry }) {
  const [turn, setTurn] = useState(0);
  const filters = filtersOf(query);
  const load = () => get("page/overview", { ...filters, timezone }, PROMPTLY);
  const { data = kept.overview } = useLive(load, filters, { keep: true });
  kept.overview = data;

  function again() {
    for (const name in kept) if (!["ticks", "home"].includes(name)) delete kept[name];
    setTurn(turn + 1);
  }

  const isSearch = query.text || query.like || query.like_thing;
  const hrefOf = ({ start, end }) => address("sightings", { ...query, since: start, until: end });
  const describe = ({ sightings }) => count(sightings, "sighting");
  return html`
    <${FilterForm} view=${view} query=${query} choices=${data?.choices ?? NO_CHOICES} onAgain=${again} />
    ${!isSearch && view === "sightings" && html`
      <div class="plotted">${data && html`<${Plot} plot=${data.plot} series=${["sightings"]} title="Sightings" describe=${describe} hrefOf=${hrefOf} />`}</div>
    `}
    <${isSearch ? Hits : Latest} key=${`${entry} ${turn}`} view=${view} query=${query} kept=${kept} traps=${data?.traps ?? []} />
  `;
}

const keyOf = (row) => row.first_frame_id ?? row.thing_id ?? row.frame_id;

function Latest({ view, query, kept, traps }) {
  const pages = usePages(`page/${view}`, filtersOf(query), { size: PAGE, keyOf, cursorOf: CURSORS[view], kept });
  return html`
    <${Loaded} live=${pages.live}>${(rows) => rows.length
      ? html`<${Paged} pages=${pages} noun=${view.slice(0, -1)}><${Grid} rows=${rows} gone=${pages.gone} kept=${kept} traps=${traps} /><//>`
      : html`<${Nothing} view=${view} query=${query} />`}<//>
  `;
}

/** After Back, the hits that were kept are shown until they have been found again. */
function Hits({ view, query, kept, traps }) {
  const { text, like, like_thing: thing, nearest } = query;
  const [limit, setLimit] = useKept(kept, "limit", PAGE);
  async function search() {
    const path = url("v1/search", { ...filtersOf(query), limit, text });
    const example = !text && (thing ? thingImage(Number(thing)) : frameImage(Number(like)));
    return call(path, text ? {} : { method: "POST", body: await call(example, { asBlob: true }) });
  }
  const live = useLive(search, limit, { once: true, keep: true, initial: kept.hits });
  kept.hits = live.data;

  return html`
    <${Loaded} live=${live}>${(hits) => {
      const rows = hits.filter((hit) => hit.match || nearest || !text);
      if (!rows.length) return html`<${Nothing} view=${view} query=${query} />`;
      return html`
        <h2>Frames most like ${text ? `“${text}”` : thing ? `thing ${thing}` : `frame ${like}`}</h2>
        <${Grid} rows=${rows} kept=${kept} traps=${traps} />
        ${rows.length === limit && limit < MAX_HITS && html`<${Button} act=${() => setLimit(Math.min(MAX_HITS, limit + PAGE))}>Show more<//>`}
        ${rows.length === MAX_HITS && html`<p class="quiet">A search gives at most ${MAX_HITS}. Narrow it to see others.</p>`}
      `;
    }}<//>
  `;
}

/** A tick holds the frame that its card showed then, whatever frames join the sighting later. Lessons do not apply to `traps`. */
function Grid({ rows, gone, kept, traps }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [ticks, setTicks] = useKept(kept, "ticks", {});
  const [dialog, open] = useDialog();
  const frameIds = Object.values(ticks).filter(Boolean);
  const tick = (row) => ({ target }) => setTicks((old) => ({ ...old, [keyOf(row)]: target.checked && row.frame_id }));
  return html`
    <ul class="grid" tabindex="-1">
      ${rows.map((row) => html`<${Card} key=${keyOf(row)} row=${row} isGone=${gone?.has(keyOf(row))} ticked=${ticks[keyOf(row)]}
        isTrap=${traps.includes(row.source)} onTick=${mayEdit && !row.thing_id && !traps.includes(row.source) && tick(row)} />`)}
    </ul>
    ${frameIds.length > 0 && html`
      <div class="row floating">
        <${Button} class="primary" act=${() => open(TeachDialog, { frameIds, onTaught: () => setTicks({}) })}>
          Teach a name from ${count(frameIds.length, "ticked frame")}
        <//>
        <${Button} act=${() => setTicks({})}>Untick all<//>
      </div>
    `}
    ${dialog}
  `;
}

function Card({ row, isGone, isTrap, ticked, onTick }) {
  const { caption, source, first_seen: since } = row;
  const thing = row.thing_id ? row : row.thing;
  const { label, confidence } = thing ?? row;
  const [id, time] = [ticked || row.frame_id, since ?? row.captured_at];
  const frames = row.frames ?? row.repeats + 1;
  const until = since && new Date(Number(new Date(row.last_seen)) + 1).toISOString();
  const words = html`
    <div class="words">
      <h3 title=${label}>${label ?? "No label"}${confidence > 0 && html`<small>${percent(confidence)}</small>`}</h3>
      ${!row.thing_id && html`<p>${isGone ? "This has since changed, or joined another." : caption}</p>`}
      <small>${source}${frames > 1 && ` · ${count(frames, "frame")}`}</small>
      <small class="time">${isTrap ? whenShot(time, row) : when(time)}</small>
    </div>
  `;
  if (!id) return html`<li><div class="picture"><p>Its frames have expired</p></div>${words}</li>`;
  return html`
    <li class=${isGone && "gone"}>
      <${Link} id=${`card-${keyOf(row)}`} to="frame" query=${{ id, thing: thing?.id }}>
        <${Picture} path=${thing ? thingImage(thing.id, 480) : frameImage(id, 480)} isLazy />${words}
      <//>
      ${since && frames > 1 && html`<${Link} class="tag all" to="frames" query=${{ source, since, until, trap: isTrap }}>All its frames<//>`}
      ${onTick && html`<input type="checkbox" aria-label=${`Tick frame ${id}, ${label}`} checked=${Boolean(ticked)} onChange=${onTick} />`}
    </li>
  `;
}

function Nothing({ view, query }) {
  const other = view === "things" ? "sightings" : "things";
  if (new Date(query.until) <= new Date(query.since)) return html`<${Empty} title="The period ends before it starts" />`;
  if (view === "frames") return html`<${Empty} title="No frames are stored for this period" />`;
  if (Object.keys(query).length) {
    return html`
      <${Empty} title="Nothing matches">
        ${query.text && !query.nearest && html`<${Link} to=${view} query=${{ ...query, nearest: 1 }}>Show the nearest frames<//>`}
        ${!query.text && html`<${Link} to=${other} query=${query}>Look among ${other}<//>`}
        <${Link} to=${view}>Clear the search and the filters<//>
      <//>
    `;
  }
  return html`
    <${Empty} title=${view === "things" ? "No thing has been boxed yet" : "Nothing has been seen yet"}>
      <p>Drop photos anywhere on this page, or choose “Add a camera”.</p>
    <//>
  `;
}
