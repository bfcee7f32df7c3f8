// One source: its latest picture, its zones and lines, and a timeline of its tracks.

import { count, duration, period, secondsBetween, timezone, when, whenShot } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive, usePages } from "../live.js";
import { RemoveCamera } from "../parts/camera.js";
import { Button, Empty, Paged, notify } from "../parts/controls.js";
import { FilterForm } from "../parts/filters.js";
import { Finding } from "../parts/finding.js";
import { Picture, Things, frameImage, thingImage } from "../parts/pictures.js";
import { Plot } from "../parts/plot.js";
import { Questions } from "../parts/questions.js";
import { Drawing, Shape, ShapeEditor } from "../parts/shapes.js";
import { html, useContext, useRef, useState } from "../preact.js";
import { Link, address } from "../routes.js";
import { Refusal, get, send, url } from "../server.js";
import { State, useStatus } from "./sources.js";

const PAGE = 24;

export function Source({ route: { query, kept, entry } }) {
  const { source, since, until } = query;
  const filters = { source, since, until };
  const live = useLive(() => get("page/source", { ...filters, timezone }, PROMPTLY), filters, { keep: true, initial: kept.source });
  const status = useStatus();
  const health = status.data?.sources.find((each) => each.source === source);
  const camera = live.data?.camera;
  kept.source = live.data;
  return html`
    <h1>${source}</h1>
    <div class="row tally spread summary">
      <p>${health && html`<${State} source=${health} isStale=${status.error} />`}${camera && html`<span class="quiet"> · The server reads its camera at ${camera}.</span>`}</p>
      ${camera && html`<${RemoveCamera} source=${source} refresh=${live.refresh} />`}
    </div>
    <${Loaded} live=${live}>${(data) => html`
      ${!data.is_trap && html`<${Finding} source=${source} names=${data.names} reads=${health?.read} refresh=${() => Promise.all([live.refresh(), status.refresh()])} />`}
      <${Scene} key=${source} ...${data} query=${query} refresh=${live.refresh} />
      <${Questions} source=${source} ...${data} refresh=${live.refresh} />
    `}<//>
    <h2>Tracks</h2>
    <${FilterForm} view="source" query=${query} cleared=${{ source }} />
    <${Tracks} key=${entry} filters=${filters} kept=${kept} />
    ${health?.unplaced > 0 && html`<p class="problem">Frames with no positions: ${health.unplaced.toLocaleString()}. The latest cause: ${health.position_error}.</p>`}
  `;
}

const put = ({ kind, source, name, points, loiter }) => send(`v1/${kind}s`, { source, name, points, loiter }, "PUT");

function Scene({ latest, shapes, is_counting: isCounting, is_trap: isTrap, query, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const { source } = query;
  const [draft, setDraft] = useState();
  const seen = useRef(new Map()).current;
  const change = (changed) => setDraft((old) => ({ ...old, ...changed }));
  const isAlike = (one, other) => one.kind === other?.kind && one.name === other.name;

  async function save() {
    const shape = { ...draft, name: draft.name.trim() };
    if (!draft.isStored && shapes.some((each) => isAlike(each, shape))) {
      throw new Refusal(`There is a ${shape.kind} called ${shape.name} already.`, 409);
    }
    await put(shape);
    seen.clear();
    await refresh();
    setDraft();
    notify(`Saved ${shape.name}. Stored tracks are counted in the background.`);
  }

  async function remove(shape) {
    await send(url(`v1/${shape.kind}s`, { source, name: shape.name }), undefined, "DELETE");
    await refresh();
  }

  // A shape that was removed keeps its place in the list, to be restored from there. A new one goes last.
  const isRemoved = (shape) => !shapes.some((each) => isAlike(each, shape));
  if (!draft) for (const shape of shapes.toSorted((a, b) => a.name.localeCompare(b.name))) seen.set(`${shape.kind} ${shape.name}`, shape);
  const listed = [...seen.values()];
  const drawn = html`
    ${shapes.filter((each) => !(draft?.isStored && isAlike(each, draft))).map((shape) => html`<${Shape} ...${shape} />`)}
    ${draft && html`<${ShapeEditor} shape=${draft} onChange=${(points) => change({ points })} />`}
  `;
  const open = (thing) => (location.hash = address("frame", { id: latest.frame_id, thing: thing.id }));
  const begin = (kind) => html`<${Button} act=${() => setDraft({ kind, source, name: "", points: [] })}>Draw a ${kind}<//>`;
  return html`
    <section class="split" tabindex="-1" onKeyDown=${({ key }) => key === "Escape" && setDraft()}>
      <div class="stack">
        ${latest ? html`
          <${Picture} path=${frameImage(latest.frame_id)} alt="The latest picture" class="picture stage" fixed=${drawn}>
            ${!draft && html`<${Things} things=${latest.things} onChoose=${open} />`}
          <//>
        ` : html`<div class="picture stage"><p>This source has no finished frame yet.</p>${drawn}</div>`}
        <div class="row">
          ${latest && html`<${Link} to="frame" query=${{ id: latest.frame_id }}>${isTrap ? whenShot(latest.captured_at, latest) : when(latest.captured_at)}<//>`}
          <${Link} to="things" query=${{ source }}>Its things<//>
          <${Link} to="sightings" query=${{ source }}>Its sightings<//>
        </div>
      </div>
      <div class="stack" tabindex="-1">
        ${draft ? html`<${Drawing} draft=${draft} change=${change} save=${save} cancel=${() => setDraft()}>
          <p>A thing is where its feet are.</p>
          ${draft.isStored && html`<p class="problem">Its counts start again from the frames that are still stored.</p>`}
        <//>` : html`
          ${mayEdit && html`<div class="row">${begin("zone")}${begin("line")}</div>`}
          ${listed.length === 0 && html`<p class="quiet">A zone counts the tracks that enter it, and a line those that cross it.</p>`}
          ${listed.map((shape) => html`
            <${Counts} key=${`${shape.kind} ${shape.name}`} shape=${shape} isRemoved=${isRemoved(shape)} isCounting=${isCounting} query=${query}>
              ${isRemoved(shape) && html`<${Button} act=${() => put(shape).then(refresh)} aria-label=${`Restore ${shape.name}`}>Restore<//>`}
              ${mayEdit && !isRemoved(shape) && html`
                <${Button} act=${() => setDraft({ ...shape, isStored: true })} aria-label=${`Move ${shape.name}`}>Move<//>
                <${Button} act=${() => remove(shape)} aria-label=${`Remove ${shape.name}`}>Remove<//>
              `}
            <//>
          `)}
        `}
      </div>
    </section>
  `;
}

function Counts({ shape: { kind, name, plot, totals, since }, isRemoved, isCounting, query, children }) {
  const isLine = kind === "line";
  const describe = ({ in: inward = 0, out = 0 }) => (isLine ? `${inward.toLocaleString()} in, ${out.toLocaleString()} out` : count(inward, "visit"));
  const hrefOf = ({ start, end }) => address("source", { ...query, since: start, until: end });
  return html`
    <div class="stack panel" tabindex="-1">
      <div class="row spread tally"><h3>${name}<small>${isRemoved ? "removed" : isCounting ? "Counting…" : describe(totals)}</small></h3>${children}</div>
      <small>${period({ ...query, since })}</small>
      <${Plot} plot=${plot} series=${isLine ? ["in", "out"] : ["in"]} title=${isLine ? "Crossings (in below, out above)" : "Visits"} describe=${describe} hrefOf=${hrefOf} />
    </div>
  `;
}

function Tracks({ filters, kept }) {
  const [keyOf, cursorOf] = [(row) => row.track_id, (row) => ({ before_at: row.first_seen, before_id: row.track_id })];
  const pages = usePages("page/tracks", filters, { size: PAGE, keyOf, cursorOf, kept });
  return html`
    <${Loaded} live=${pages.live}>${(rows) => rows.length
      ? html`<${Paged} pages=${pages} noun="track"><${Timeline} tracks=${rows} /><//>`
      : html`<${Empty} title="No tracks here">Things are followed through videos and live cameras, and not through unrelated photos.<//>`}<//>
  `;
}

function Timeline({ tracks }) {
  const start = tracks.at(-1).first_seen;
  const end = Math.max(...tracks.map((track) => new Date(track.last_seen)));
  const share = (from, to) => `${(100 * secondsBetween(from, to)) / (secondsBetween(start, end) || 1)}%`;
  return html`
    <ul class="timeline">
      <li class="ends" aria-hidden="true"><small>${when(start)}</small><small>${when(end)}</small></li>
      ${tracks.map(({ track_id: id, label, first_seen: first, last_seen: last, best_thing_id: best, ended }) => html`
        <li key=${id}>
          <${Link} id=${`track-${id}`} to="track" query=${{ id, thing: best }}>
            ${best ? html`<${Picture} path=${thingImage(best, 120)} isLazy />` : html`<div class="picture" />`}
            <div class="words"><b>${label}</b><small>${when(first)} · ${ended ? duration(secondsBetween(first, last)) : "in view"}</small></div>
            <div class="lane"><i style=${{ left: share(start, first), width: share(first, last) }} /></div>
          <//>
        </li>
      `)}
    </ul>
  `;
}
