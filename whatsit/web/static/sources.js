// Each source's health, and the frames that failed.

import { button, el, empty, fill, link, notify, table } from "./dom.js";
import { count, duration, when } from "./format.js";
import { follow, get, post } from "./server.js";

const COUNTS = ["Accepted", "Waiting", "Skipped", "Dropped", "Failed"];

export async function sources(_, signal) {
  const [health, failures] = [el("section"), el("section")];
  const status = () => get("page/status");
  let drawn;

  async function retry(frame_ids) {
    notify(`Trying ${count(await post("page/retry", { frame_ids }), "frame")} again.`);
    await refresh();
  }

  const refresh = await follow(signal, status, (status) => {
    if (!health.contains(document.activeElement)) fill(health, healthOf(status));
    if (drawn !== (drawn = JSON.stringify(status.latest_failures))) {
      fill(failures, el("h2", {}, "Failures"), failuresOf(status, retry));
    }
  });
  return [el("h1", {}, "Sources"), health, failures];
}

function healthOf({ sources, workers, waiting }) {
  const taking = workers.filter(({ role }) => role === "frames").length;
  const summary = taking
    ? el("p", {}, `${count(taking, "worker")} taking frames, and ${count(waiting, "frame")} waiting.`)
    : el("p", { className: "problem" }, "No worker is taking frames. Start `whatsit worker`.");
  const rows = sources.map((source) => [
    link("sightings", { source: source.source }, source.source),
    stateOf(source),
    source.silent_s === null ? "None yet" : `${duration(source.silent_s)} ago`,
    duration(source.lag_s),
    ...COUNTS.map((name) => source[name.toLowerCase()].toLocaleString()),
  ]);
  const none = empty("No sources yet", "A source is listed once it has sent a frame.");
  const headings = ["Source", "State", "Last frame", "Lag", ...COUNTS];
  return [summary, rows.length ? table(headings, rows) : none];
}

function stateOf({ error, is_silent }) {
  if (error) return el("span", { className: "problem" }, error);
  return el("span", { className: is_silent ? "quiet" : "good" }, is_silent ? "Silent" : "Live");
}

function failuresOf({ latest_failures: latest, failed }, retry) {
  if (!latest.length) return el("p", {}, "No frame has failed.");
  const items = latest.map(({ frame_id: id, source, name, reason, received_at, can_retry }) =>
    el(
      "li",
      {},
      el("div", {}, el("p", {}, reason), el("small", {}, `Frame ${id} · ${source} · ${when(received_at)} · ${name}`)),
      can_retry ? button("Retry", () => retry([id]), { ariaLabel: `Retry ${name}` }) : el("small", {}, "Send it again"),
    ),
  );
  return [
    failed > latest.length && el("p", {}, `The latest ${latest.length} of ${failed.toLocaleString()}.`),
    latest.some(({ can_retry }) => can_retry) && button("Retry all", () => retry([])),
    el("ul", { className: "failures" }, items),
  ];
}
