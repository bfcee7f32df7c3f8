// A map from above: its objects, the robots' paths, what has changed, and its zones.

import { count, percent, when } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive } from "../live.js";
import { Button, Empty, Facts, notify } from "../parts/controls.js";
import { Outline, Picture, Things, placedAt, thingImage } from "../parts/pictures.js";
import { Drawing, Shape, ShapeEditor } from "../parts/shapes.js";
import { html, useContext, useRef, useState } from "../preact.js";
import { Link, address, amend, useKept } from "../routes.js";
import { Refusal, get, send, url } from "../server.js";

const MARGIN = 0.1; // Of the longer side.
const DOT = 0.012; // Half of an object's mark, as a share of the map's side.
const PATROL_GAP_S = 600;

export function MapView({ route: { query, kept, entry } }) {
  const live = useLive(() => get("page/maps", {}, PROMPTLY), entry, { once: true });
  const link = (map) => html`<${Link} key=${map} to="map" query=${{ map }}>${map}<//>`;
  return html`
    <${Loaded} live=${live}>${(maps) => maps.length ? html`
      <h1>Map<small>${query.map ?? maps[0]}</small></h1>
      ${maps.length > 1 && html`<div class="row">${maps.map(link)}</div>`}
      <${OneMap} key=${entry} map=${query.map ?? maps[0]} query=${query} kept=${kept} />
    ` : html`<${Empty} title="There is no map yet">Objects are put on one when a robot's frames come with a pose.<//>`}<//>
  `;
}

/** It loads only when asked, since a new object would change the scale. */
function OneMap({ map, query, kept }) {
  const load = async () => ({ ...(await get("page/map", { map })), zones: await get("v1/map-zones", { map }) });
  const live = useLive(load, map, { once: true });
  return html`<${Loaded} live=${live}>${(data) => html`<${Plan} map=${map} query=${query} kept=${kept} ...${data} refresh=${live.refresh} />`}<//>`;
}

/** Return a square round the points: its side in metres, and the ways from metres to fractions and back. */
function squareRound(points) {
  const ends = (axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis])));
  const [[left, right], [bottom, top]] = points.length ? [ends(0), ends(1)] : [[0, 0], [0, 0]];
  const [x0, y0, side] = [(left + right) / 2, (bottom + top) / 2, Math.max(1, right - left, top - bottom) * (1 + 2 * MARGIN)];
  return {
    side,
    place: ([x, y]) => [0.5 + (x - x0) / side, 0.5 - (y - y0) / side],
    metres: ([across, down]) => [x0 + (across - 0.5) * side, y0 - (down - 0.5) * side].map((each) => Number(each.toFixed(3))),
  };
}

/** A robot's poses with no long gap between them. */
function patrolsIn(poses) {
  const patrols = [];
  poses.forEach((pose, row) => {
    const before = poses[row - 1];
    if (before?.source !== pose.source || new Date(pose.captured_at) - new Date(before.captured_at) > 1000 * PATROL_GAP_S) patrols.push([]);
    patrols.at(-1).push(pose);
  });
  return patrols.sort((a, b) => new Date(a.at(-1).captured_at) - new Date(b.at(-1).captured_at));
}

function Plan({ map, query, kept, objects, is_cut: isCut, poses, zones, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [chosen, setChosen] = useKept(kept, "object", Number(query.object));
  const [draft, setDraft] = useState();
  const spots = [...objects, ...poses].map(({ x, y }) => [x, y]);
  const [corners] = useState(zones.flatMap(({ points }) => points)); // A zone that is drawn now must not change the scale.
  const { side, place, metres } = squareRound([...spots, ...corners]);
  const listed = useRef(new Map()).current; // A zone that was removed keeps its place.
  for (const zone of zones) listed.set(zone.name, zone);
  const patrols = patrolsIn(poses);
  const began = patrols.length > 1 ? new Date(patrols.at(-1)[0].captured_at) : Infinity;
  const changeOf = (row) => (row.missing_since ? "missing" : new Date(row.moved_at) >= began ? "moved" : new Date(row.first_seen) >= began ? "new" : "");
  const titleOf = (row) => (changeOf(row) ? `${row.label} (${changeOf(row)})` : row.label);
  const changed = objects.filter(changeOf);
  const object = objects.find((row) => row.object_id === chosen);
  const choose = (id) => (amend("map", { map, object: id }), setChosen(id));
  const marks = objects.map((row) => {
    const [x, y] = place([row.x, row.y]);
    return { id: row.object_id, label: titleOf(row), kind: `object ${changeOf(row)}`, box: [x - DOT, y - DOT, x + DOT, y + DOT] };
  });
  const put = (zone) => send("v1/map-zones", zone, "PUT").then(refresh);

  async function save() {
    const name = draft.name.trim();
    if (!draft.isStored && zones.some((zone) => zone.name === name)) throw new Refusal(`There is a zone called ${name} already.`, 409);
    await put({ map, name, points: draft.points.map(metres) });
    setDraft();
    notify(`Saved ${name}.`);
  }

  const remove = ({ name }) => send(url("v1/map-zones", { map, name }), undefined, "DELETE").then(refresh);
  const change = (changed) => setDraft((old) => ({ ...old, ...changed }));
  const shapeOf = ({ name, points }) => ({ kind: "zone", name, points: points.map(place) });
  const zoneItem = (zone) => html`
    <li key=${zone.name}>
      <div>${zone.name}</div>
      ${!zones.includes(zone) && html`<${Button} act=${() => put(zone)} aria-label=${`Restore ${zone.name}`}>Restore<//>`}
      ${mayEdit && zones.includes(zone) && html`
        <${Button} act=${() => setDraft({ ...shapeOf(zone), isStored: true })} aria-label=${`Move ${zone.name}`}>Move<//>
        <${Button} act=${() => remove(zone)} aria-label=${`Remove ${zone.name}`}>Remove<//>
      `}
    </li>
  `;
  return html`
    <section class="split" tabindex="-1" onKeyDown=${({ key }) => key === "Escape" && setDraft()}>
      <div class="stack">
        <div class="picture stage plan" role="group" aria-label="The map">
          ${patrols.map((patrol) => html`<${Outline} points=${patrol.map(({ x, y }) => place([x, y]))} kind=${patrol === patrols.at(-1) ? "path" : "path ahead"} />`)}
          ${patrols.slice(-1).map((patrol) => html`<i class="corner" style=${placedAt(place([patrol.at(-1).x, patrol.at(-1).y]))} />`)}
          ${zones.filter(({ name }) => !(draft?.isStored && name === draft.name)).map((zone) => html`<${Shape} ...${shapeOf(zone)} />`)}
          <${Things} things=${marks} chosen=${chosen} onChoose=${({ id }) => choose(id)} />
          ${draft && html`<${ShapeEditor} shape=${draft} onChange=${(points) => change({ points })} />`}
        </div>
        <small>${side.toFixed(1)} m across, with x to the right and y up. ${isCut ? "The latest " : ""}${count(objects.length, "object")}. The line is the robot's path.</small>
      </div>
      <div class="stack" tabindex="-1">
        ${draft ? html`<${Drawing} draft=${draft} change=${change} save=${save} cancel=${() => setDraft()} />` : html`
          <div class="row">
            ${mayEdit && html`<${Button} act=${() => setDraft({ kind: "zone", name: "", points: [] })}>Draw a zone<//>`}
            <${Button} act=${refresh}>Refresh<//>
          </div>
          ${listed.size > 0 && html`<ul class="list">${[...listed.values()].map(zoneItem)}</ul>`}
          <h2>What has changed</h2>
          ${changed.length
            ? html`<div class="row chips">${changed.map((row) => html`<button aria-pressed=${row === object} onClick=${() => choose(row.object_id)}>${titleOf(row)}</button>`)}</div>`
            : html`<p class="quiet">Nothing is missing, and nothing is new or moved on the latest patrol.</p>`}
          ${object && html`<${Chosen} ...${object} />`}
        `}
      </div>
    </section>
  `;
}

function Chosen({ label, confidence, x, y, z, first_seen, last_seen, missing_since, moved_at, best_thing_id: best }) {
  const open = async () => (location.hash = address("frame", { id: (await get(`v1/things/${best}`)).frame_id, thing: best }));
  return html`
    <h2>${label}<small>${percent(confidence)}</small></h2>
    <${Facts} named=${{
      At: `${[x, y, z].map((each) => each.toFixed(2)).join(", ")} m`,
      "First seen": when(first_seen),
      "Last seen": when(last_seen),
      "Missing since": missing_since && when(missing_since),
      Moved: moved_at && when(moved_at),
    }} />
    ${best && html`<${Picture} path=${thingImage(best, 320)} alt=${`The ${label}`} class="picture stage small" /><${Button} act=${open}>Open its frame<//>`}
  `;
}
