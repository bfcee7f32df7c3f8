// Each source's health, and the frames that failed.

import { bytes, count, duration, when } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive, usePages } from "../live.js";
import { Button, Empty, Paged, Table, notify } from "../parts/controls.js";
import { html, useContext, useEffect, useState } from "../preact.js";
import { Link, useKept } from "../routes.js";
import { get, send } from "../server.js";

const COUNTS = ["Accepted", "Waiting", "Skipped", "Dropped", "Failed"];
const PAGE = 50;
const LIVE_FOR_S = 150; // A still camera sends a frame each minute.

export const useStatus = (initial) => useLive(() => get("page/status", {}, PROMPTLY), [], { initial });

export function Sources({ route: { kept, entry } }) {
  const live = useStatus(kept.status);
  const { is_limited: isLimited } = useContext(Session);
  kept.status = live.data;
  return html`
    <h1>Sources</h1>
    <section><${Loaded} live=${live}>${(status) => html`<${Health} ...${status} isStale=${live.error} />`}<//></section>
    ${!isLimited && html`<${Failures} key=${entry} kept=${kept} />`}
  `;
}

export function State({ source: { error, is_silent, silent_s }, isStale }) {
  if (useContext(Session).isStale || isStale) return html`<span class="quiet">Unknown</span>`;
  if (error) return html`<span class="problem" title=${error}>${error}</span>`;
  if (is_silent || silent_s > LIVE_FOR_S) return html`<span class="quiet">${is_silent ? "Silent" : "Idle"}</span>`;
  return html`<span class="good">Live</span>`;
}

function clockOf({ clock_skew_s: skew, is_clock_stuck: isStuck }) {
  const fault = isStuck ? "Stuck" : skew && `${duration(Math.abs(skew))} ${skew > 0 ? "fast" : "slow"}`;
  return fault ? html`<span class="problem">${fault}</span>` : "No skew seen";
}

/** A new source is offered by a button, so that no row moves. */
function Health({ sources, workers, waiting, failing, stored_bytes: stored, isStale }) {
  const names = sources.map(({ source }) => source);
  const [listed, setListed] = useState(names);
  const fresh = names.filter((name) => !listed.includes(name));
  useEffect(() => void (!listed.length && names.length && setListed(names)), [names.length]);
  const rows = sources.filter(({ source }) => listed.includes(source)).map((source) => [
    source.source,
    html`<${Link} to="source" query=${{ source: source.source }}>${source.source}<//>`,
    html`<${State} source=${source} isStale=${isStale} />`,
    source.silent_s === null ? "None yet" : `${duration(source.silent_s)} ago`,
    duration(source.lag_s),
    clockOf(source),
    source.earliest ? when(source.earliest, "short") : "Unknown",
    bytes(source.stored_bytes),
    ...COUNTS.map((name) => source[name.toLowerCase()].toLocaleString()),
  ]);
  const problem = [
    !workers && "No worker is taking frames. Start “whatsit worker”.",
    failing.length > 0 && `Events cannot be delivered to ${failing.join(", ")}.`,
  ].filter(Boolean).join(" ");
  const summary = problem || `${count(workers, "worker")} taking frames, and ${count(waiting, "frame")} waiting.${stored === null ? "" : ` ${bytes(stored)} is stored, with photos and cards.`}`;
  return html`
    <div class="row tally spread summary">
      <p class=${problem && "problem"} title=${summary}>${summary}</p>
      ${fresh.length > 0 && html`<${Button} class="primary" act=${() => setListed(names)}>Show ${count(fresh.length, "new source")}<//>`}
    </div>
    ${rows.length
      ? html`<${Table} label="Sources" headings=${["Source", "State", "Last frame", "Lag", "Clock", "Earliest frame", "Live data", ...COUNTS]} rows=${rows} />`
      : html`<${Empty} title="No sources yet">A source is listed once it has sent a frame.<//>`}
  `;
}

/** A failure that was retried or dismissed keeps its place, and says what became of it. */
function Failures({ kept }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [keyOf, cursorOf] = [(row) => row.frame_id, (row) => ({ before_id: row.frame_id })];
  const pages = usePages("page/failures", {}, { size: PAGE, keyOf, cursorOf, kept });
  const [acts, setActs] = useKept(kept, "acts", {});
  const note = (ids, act) => setActs((old) => ({ ...old, ...Object.fromEntries(ids.map((id) => [id, act])) }));

  async function retry(frame_ids) {
    const queued = await send("page/retry", { frame_ids });
    note(queued, { retriedAt: Date.now() });
    if (!frame_ids.length) notify(`Trying ${count(queued.length, "frame")} again.`);
  }

  async function dismiss(frame_id) {
    await send("page/dismiss", { frame_id });
    note([frame_id], { isDismissed: true });
  }

  const item = (row) => html`<${Failure} key=${row.frame_id} row=${row} isGone=${pages.gone.has(row.frame_id)} ...${acts[row.frame_id]} retry=${retry} dismiss=${dismiss} />`;
  return html`
    <section tabindex="-1">
      <h2>Failures</h2>
      <${Loaded} live=${pages.live}>${(rows) => rows.length === 0 ? html`<p>No frame has failed.</p>` : html`
        <${Paged} pages=${pages} noun="failure">
          ${mayEdit && rows.some((row) => row.can_retry) && html`<${Button} act=${() => retry([])}>Retry all<//>`}
          <ul class="list">${rows.map(item)}</ul>
        <//>
      `}<//>
    </section>
  `;
}

function Failure({ row: { frame_id: id, source, name, reason, received_at, can_retry }, isGone, retriedAt, isDismissed, retry, dismiss }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [isWaiting, setWaiting] = useState(false);
  const isFollowed = Boolean(retriedAt || isGone) && !isDismissed;
  const deleted = (error) => (error.status === 404 ? { status: "dismissed" } : Promise.reject(error));
  const load = async () => (isFollowed ? get(`v1/frames/${id}`, {}, PROMPTLY).catch(deleted) : null);
  const { data: outcome } = useLive(load, [retriedAt, isFollowed, isGone, isWaiting], { once: !isWaiting, keep: true });
  const status = isDismissed ? "dismissed" : (outcome?.status ?? (retriedAt ? "pending" : "failed"));
  useEffect(() => setWaiting(status === "pending"), [status]);
  const told = {
    dismissed: "Dismissed.",
    pending: "It waits for a worker.",
    done: html`It is now <${Link} to="frame" query=${{ id }}>${outcome?.label ?? "a frame with no label"}<//>.`,
    failed: outcome ? `It failed again: ${outcome.error}` : reason,
  };
  return html`
    <li tabindex="-1">
      <div>
        <p aria-live="polite">${told[status]}</p>
        <small>${name} · ${source} · ${when(received_at)} · frame ${id}${!can_retry && " · It was not kept, so send it again"}</small>
      </div>
      ${mayEdit && status === "failed" && html`
        <div class="row">
          ${Boolean(can_retry) && html`<${Button} act=${() => retry([id])} aria-label=${`Retry ${name}`}>Retry<//>`}
          <${Button} act=${() => dismiss(id)} aria-label=${`Dismiss ${name}`}>Dismiss<//>
        </div>
      `}
    </li>
  `;
}
