// The frames whose boxes would teach a source most, and what it has gained so far.

import { count } from "../format.js";
import { Loaded, useLive } from "../live.js";
import { Empty } from "../parts/controls.js";
import { Picture, frameImage } from "../parts/pictures.js";
import { html } from "../preact.js";
import { Link, address } from "../routes.js";
import { get, send } from "../server.js";

const MAX_HITS = 500;

function gains({ pictures, rejected_boxes: rejected, kept, f1_typed: typed, f1_new: learnt }) {
  return [
    pictures ? `It has learnt from ${count(pictures, "picture")}.` : "It has learnt from no picture yet.",
    rejected > 0 && `It keeps away ${rejected === 1 ? "1 rejected box" : `${rejected} rejected boxes`}.`,
    learnt !== null && `Its F1, by cross-validation, is ${typed}% with the names alone and ${learnt}% with your corrections.`,
    kept && kept !== "new" && "The latest corrections made it worse, so it keeps what it had before.",
  ].filter(Boolean).join(" ");
}

const pathOf = (source) => `v1/sources/${encodeURIComponent(source)}`;
const framesToCheck = (source, limit = 12) => get(`${pathOf(source)}/review`, { limit });

const passed = new Set(); // The frames that were left since the queue was last shown.

/** Return the address of the best frame that has not been passed, or that of the queue. */
export async function nextToCheck({ source, frame_id: id }) {
  passed.add(id);
  const next = (await framesToCheck(source, Math.min(passed.size + 1, MAX_HITS))).find((each) => !passed.has(each.frame_id));
  return next ? address("frame", { id: next.frame_id, check: 1 }) : address("queue", { source });
}

export function Queue({ route: { query: { source } } }) {
  const frames = useLive(() => (passed.clear(), framesToCheck(source)), source, { once: true });
  const progress = useLive(() => send(`${pathOf(source)}/learn`), source, { once: true });
  const card = ({ frame_id: id }) => html`
    <li key=${id}>
      <${Link} id=${`card-${id}`} to="frame" query=${{ id, check: 1 }}>
        <${Picture} path=${frameImage(id, 480)} isLazy />
        <div class="words"><h3>Frame ${id}</h3></div>
      <//>
    </li>
  `;
  return html`
    <h1>Frames to check<small><${Link} to="source" query=${{ source }}>${source}<//></small></h1>
    <p>Open one. Reject its false boxes, add what was missed, and mark it complete.</p>
    <${Loaded} live=${frames}>${(rows) => (rows.length ? html`<ul class="grid">${rows.map(card)}</ul>` : html`<${Empty} title="No frame needs checking" />`)}<//>
    <h2>What it has gained</h2>
    <${Loaded} live=${progress}>${(now) => html`<p>${gains(now)}</p>`}<//>
  `;
}
