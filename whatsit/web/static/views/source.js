// One source: its latest picture, its zones and lines, and a timeline of its tracks.

import { count, duration, secondsBetween, timezone, when } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive, usePages } from "../live.js";
import { Button, Empty, Field, Paged, notify } from "../parts/controls.js";
import { FilterForm } from "../parts/filters.js";
import { Picture, Things, frameImage, thingImage } from "../parts/pictures.js";
import { Plot } from "../parts/plot.js";
import { Shape, ShapeEditor } from "../parts/shapes.js";
import { html, useContext, useState } from "../preact.js";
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
  kept.source = live.data;
  return html`
    <h1>${source}${health && html`<small><${State} source=${health} isStale=${status.error} /></small>`}</h1>
    ${health?.unplaced > 0 && html`<p class="problem">Frames with no positions: ${health.unplaced.toLocaleString()}. The latest cause: ${health.position_error}.</p>`}
    <${Loaded} live=${live}>${(data) => html`<${Scene} key=${source} ...${data} query=${query} refresh=${live.refresh} />`}<//>
    <h2>Tracks</h2>
    <${FilterForm} view="source" query=${query} cleared=${{ source }} />
    <${Tracks} key=${entry} filters=${filters} kept=${kept} />
  `;
}

const put = ({ kind, source, name, points, loiter }) => send(`v1/${kind}s`, { source, name, points, loiter }, "PUT");

function Scene({ latest, shapes, query, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const { source } = query;
  const [draft, setDraft] = useState();
  const [removed, setRemoved] = useState([]);
  const change = (changed) => setDraft((old) => ({ ...old, ...changed }));
  const isAlike = (one, other) => one.kind === other?.kind && one.name === other.name;

  async function save() {
    const shape = { ...draft, name: draft.name.trim() };
    if (!draft.isStored && shapes.some((each) => isAlike(each, shape))) {
      throw new Refusal(`There is a ${shape.kind} called ${shape.name} already.`, 409);
    }
    await put(shape);
    await refresh();
    setDraft();
    notify(`Saved ${shape.name}. Stored tracks are counted in the background.`);
  }

  async function remove(shape) {
    await send(url(`v1/${shape.kind}s`, { source, name: shape.name }), undefined, "DELETE");
    setRemoved((old) => [...old.filter((each) => !isAlike(each, shape)), shape]);
    await refresh();
  }

  // A shape that was removed keeps its place in the list, to be restored from there.
  const isRemoved = (shape) => !shapes.some((each) => isAlike(each, shape));
  const listed = [...shapes, ...removed.filter(isRemoved)].sort((a, b) => a.name.localeCompare(b.name));

  if (!latest) return html`<${Empty} title="No picture yet">This source has no finished frame.<//>`;
  const open = (thing) => (location.hash = address("frame", { id: latest.frame_id, thing: thing.id }));
  const begin = (kind) => html`<${Button} act=${() => setDraft({ kind, source, name: "", points: [] })}>Draw a ${kind}<//>`;
  return html`
    <section class="split" tabindex="-1" onKeyDown=${({ key }) => key === "Escape" && setDraft()}>
      <div class="stack">
        <${Picture} path=${frameImage(latest.frame_id)} alt="The latest picture" class="picture stage" fixed=${html`
          ${shapes.filter((each) => !(draft?.isStored && isAlike(each, draft))).map((shape) => html`<${Shape} ...${shape} />`)}
          ${draft && html`<${ShapeEditor} shape=${draft} onChange=${(points) => change({ points })} />`}
        `}>
          ${!draft && html`<${Things} things=${latest.things} onChoose=${open} />`}
        <//>
        <div class="row">
          <${Link} to="frame" query=${{ id: latest.frame_id }}>${when(latest.captured_at)}<//>
          <${Link} to="sightings" query=${{ source }}>Its sightings<//>
        </div>
      </div>
      <div class="stack" tabindex="-1">
        ${draft ? html`<${Drawing} draft=${draft} change=${change} save=${save} cancel=${() => setDraft()} />` : html`
          ${mayEdit && html`<div class="row">${begin("zone")}${begin("line")}</div>`}
          ${listed.length === 0 && html`<p class="quiet">A zone counts the tracks that enter it, and a line those that cross it.</p>`}
          ${listed.map((shape) => html`
            <${Counts} key=${`${shape.kind} ${shape.name}`} shape=${shape} isRemoved=${isRemoved(shape)} query=${query}>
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

function Drawing({ draft: { kind, name, points, isStored }, change, save, cancel }) {
  const isReady = points.length >= (kind === "zone" ? 3 : 2) && name.trim();
  const submit = (event) => (event.preventDefault(), event.currentTarget.querySelector(".primary").click());
  return html`
    <form class="stack" onSubmit=${submit}>
      <h2>${isStored ? `Move ${name}` : `Draw a ${kind}`}</h2>
      <p id="how">
        Click or tap ${kind === "zone" ? "each corner in turn" : "its two ends"}, and drag a point to move it.
        With the keyboard, the arrows move the cursor (further with Shift), Space adds a point, and Backspace takes one away.
        N takes hold of the next point, and Space lets it go. A thing is where its feet are.
      </p>
      ${isStored && html`<p class="problem">Its counts start again from the frames that are still stored.</p>`}
      <p aria-live="polite">${count(points.length, "point")} so far.</p>
      ${!isStored && html`<${Field} name="Name"><input value=${name} onInput=${({ target }) => change({ name: target.value })} /><//>`}
      <div class="row">
        <${Button} class="primary" act=${save} isOff=${!isReady}>Save<//>
        <${Button} act=${() => change({ points: points.slice(0, -1) })} isOff=${!points.length}>Take a point away<//>
        <${Button} act=${cancel}>Cancel<//>
      </div>
    </form>
  `;
}

function Counts({ shape: { kind, name, plot }, isRemoved, query, children }) {
  const isLine = kind === "line";
  const describe = ({ in: inward = 0, out = 0 }) => (isLine ? `${inward} in, ${out} out` : count(inward, "visit"));
  const total = (way) => plot.bars.reduce((sum, { counts }) => sum + (counts[way] ?? 0), 0);
  const hrefOf = ({ start, end }) => address("source", { ...query, since: start, until: end });
  return html`
    <div class="stack panel" tabindex="-1">
      <div class="row spread"><h3>${name}<small>${isRemoved ? "removed" : describe({ in: total("in"), out: total("out") })}</small></h3>${children}</div>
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
          <${Link} id=${`track-${id}`} to="track" query=${{ id }}>
            ${best ? html`<${Picture} path=${thingImage(best, 120)} isLazy />` : html`<div class="picture" />`}
            <div class="words"><b>${label}</b><small>${when(first)} · ${ended ? duration(secondsBetween(first, last)) : "in view"}</small></div>
            <div class="lane"><i style=${{ left: share(start, first), width: share(first, last) }} /></div>
          <//>
        </li>
      `)}
    </ul>
  `;
}
