// Photos that are dropped on the page or chosen. Each is listed until the list is closed.

import { percent } from "../format.js";
import { POLL_MS, PROMPTLY } from "../live.js";
import { html, useEffect, useRef, useState } from "../preact.js";
import { Link } from "../routes.js";
import { get, upload, url } from "../server.js";
import { Button } from "./controls.js";

const isOver = ({ status }) => ["done", "failed", "dropped"].includes(status);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Return the list, and a way to add files to it. They wait for a `session`. */
export function useUploads(session) {
  const [photos, setPhotos] = useState([]);
  const isSending = useRef(false);
  function add(files) {
    const added = [...files].map((file) => ({ file, key: Math.random(), status: "queued" }));
    setPhotos((old) => [...old, ...added]);
  }

  async function take({ file, key }) {
    const update = (news) => setPhotos((old) => old.map((each) => (each.key === key ? { ...each, ...news } : each)));
    if (!session.may_send) return update({ status: "failed", error: "This token may not send photos." });
    isSending.current = true;
    update({ status: "sending", sent: 0 });
    const path = url("v1/sources/page/frames", { backfill: true, path: file.name });
    let outcome = await upload(path, file, (sent) => update({ sent })).catch((error) => ({ status: "failed", error: error.message }));
    isSending.current = false;
    for (let ms = 300; update(outcome), !isOver(outcome); ms = Math.min(2 * ms, POLL_MS)) {
      await pause(ms);
      const failed = (error) => (error.isPassing ? outcome : { status: "failed", error: error.message });
      outcome = await get(`v1/frames/${outcome.id}`, {}, PROMPTLY).catch(failed);
    }
  }

  useEffect(() => {
    const next = session && !isSending.current && photos.find(({ status }) => status === "queued");
    if (next) take(next);
  }, [photos, Boolean(session)]);

  useEffect(() => {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      add(event.dataTransfer.files);
    });
  }, []);

  const list = photos.length > 0 && html`
    <aside class="uploads" aria-label="Photos">
      <ul aria-live="polite">
        ${photos.map((photo) => html`<li key=${photo.key}><span>${photo.file.name}</span>${stateOf(photo, session)}</li>`)}
      </ul>
      ${session?.may_edit && photos.some(({ status }) => status === "done") && html`<${Link} to="source" query=${{ source: "page" }}>Find your own things in these<//>`}
      ${photos.some(isOver) && html`<${Button} act=${() => setPhotos((old) => old.filter((each) => !isOver(each)))}>Clear the finished<//>`}
    </aside>
  `;
  return [list, add];
}

function stateOf({ status, sent, id, label, confidence, error }, session) {
  if (status === "queued") return html`<small>${session ? "Waits its turn" : "Waits until you are signed in"}</small>`;
  if (status === "sending") return html`<progress value=${sent} aria-label="Sending" />`;
  if (status === "pending") return html`<small>Stored, and waits for a worker</small>`;
  if (status !== "done") return html`<span class="problem">${error ?? "It was dropped."}</span>`;
  return html`<${Link} to="frame" query=${{ id }}>${label ?? "No label"}${confidence > 0 && ` ${percent(confidence)}`}<//>`;
}
