// The grid: the latest sightings, or the hits of a search.

import { count, percent, timezone, when } from "../format.js";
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

export function Sightings({ route }) {
  const { query, kept, entry } = route;
  const [turn, setTurn] = useState(0);
  const filters = filtersOf(query);
  const load = () => get("page/overview", { ...filters, timezone }, PROMPTLY);
  const { data = kept.overview } = useLive(load, filters, { keep: true });
  kept.overview = data;

  function again() {
    for (const name in kept) if (name !== "ticks") delete kept[name];
    setTurn(turn + 1);
  }

  const isSearch = query.text || query.like || query.like_thing;
  const hrefOf = ({ start, end }) => address("sightings", { ...query, since: start, until: end });
  const describe = ({ sightings }) => count(sightings, "sighting");
  return html`
    <${FilterForm} view="sightings" query=${query} choices=${data?.choices ?? NO_CHOICES} onAgain=${again} />
    ${!isSearch && html`
      <div class="plotted">${data && html`<${Plot} plot=${data.plot} series=${["sightings"]} title="Sightings" describe=${describe} hrefOf=${hrefOf} />`}</div>
    `}
    <${isSearch ? Hits : Latest} key=${`${entry} ${turn}`} query=${query} kept=${kept} traps=${data?.traps ?? []} />
  `;
}

const keyOf = (row) => row.first_frame_id ?? row.frame_id;

function Latest({ query, kept, traps }) {
  const cursorOf = (row) => ({ before_at: row.first_seen, before_id: row.first_frame_id });
  const pages = usePages("page/sightings", filtersOf(query), { size: PAGE, keyOf, cursorOf, kept });
  return html`
    <${Loaded} live=${pages.live}>${(rows) => rows.length
      ? html`<${Paged} pages=${pages} noun="sighting"><${Grid} rows=${rows} gone=${pages.gone} kept=${kept} traps=${traps} /><//>`
      : html`<${Nothing} query=${query} />`}<//>
  `;
}

function Hits({ query, kept, traps }) {
  const { text, like, like_thing: thing, nearest } = query;
  const [limit, setLimit] = useKept(kept, "limit", PAGE);
  async function search() {
    const path = url("v1/search", { ...filtersOf(query), limit, text });
    if (kept.hits?.limit === limit) return kept.hits.rows;
    const example = !text && (thing ? thingImage(Number(thing)) : frameImage(Number(like)));
    return call(path, text ? {} : { method: "POST", body: await call(example, { asBlob: true }) });
  }
  const live = useLive(search, limit, { once: true, keep: true, initial: kept.hits?.rows });
  if (live.data && live.data !== kept.hits?.rows) kept.hits = { limit, rows: live.data };

  return html`
    <${Loaded} live=${live}>${(hits) => {
      const rows = hits.filter((hit) => hit.match || nearest || !text);
      if (!rows.length) return html`<${Nothing} query=${query} />`;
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
        onTick=${mayEdit && !traps.includes(row.source) && tick(row)} />`)}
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

function Card({ row, isGone, ticked, onTick }) {
  const { label, confidence, caption, source, thing } = row;
  const id = ticked || row.frame_id;
  const frames = row.frames ?? row.repeats + 1;
  const words = html`
    <div class="words">
      <h3 title=${label}>${thing?.label ?? label ?? "No label"}${confidence > 0 && html`<small>${percent(confidence)}</small>`}</h3>
      <p>${isGone ? "This sighting has since changed, or joined another." : caption}</p>
      <small>${source}${frames > 1 && ` · ${count(frames, "frame")}`}</small>
      <small>${when(row.first_seen ?? row.captured_at)}</small>
    </div>
  `;
  if (!id) return html`<li><div class="picture"><p>Its frames have expired</p></div>${words}</li>`;
  return html`
    <li class=${isGone && "gone"}>
      <${Link} id=${`card-${keyOf(row)}`} to="frame" query=${{ id, thing: thing?.id }}>
        <${Picture} path=${thing ? thingImage(thing.id, 480) : frameImage(id, 480)} isLazy />${words}
      <//>
      ${onTick && html`<input type="checkbox" aria-label=${`Tick frame ${id}, ${label}`} checked=${Boolean(ticked)} onChange=${onTick} />`}
    </li>
  `;
}

function Nothing({ query }) {
  if (Object.keys(query).length) {
    return html`
      <${Empty} title="Nothing matches">
        ${query.text && !query.nearest && html`<${Link} to="sightings" query=${{ ...query, nearest: 1 }}>Show the nearest frames<//>`}
        <${Link} to="sightings">Clear the search and the filters<//>
      <//>
    `;
  }
  return html`
    <${Empty} title="Nothing has been seen yet">
      <p>Drop photos anywhere on this page, or point whatsit at a camera or a folder:</p>
      <pre>${"whatsit ingest rtsp://CAMERA/stream --source door\nwhatsit label ~/Pictures"}</pre>
    <//>
  `;
}
