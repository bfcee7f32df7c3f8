// What a source looks for. New names are tried on its latest pictures before they are saved.

import { count } from "../format.js";
import { Session } from "../live.js";
import { html, useContext, useRef, useState } from "../preact.js";
import { Link } from "../routes.js";
import { Refusal, get, send } from "../server.js";
import { Button, Choice, Dialog, NameField, complain, notify, useDialog } from "./controls.js";
import { Picture, Things, frameImage } from "./pictures.js";
import { usePreview } from "./teaching.js";

const AT_ONCE = 4;
const MAX_EARLIER = 100;

export const findIn = (frames) => send("page/find-in", { frame_ids: frames.map((each) => each.frame_id) });

export function Finding({ source, names, reads, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [dialog, open] = useDialog();
  const set = (settings) => send("page/settings", { source, settings }).then(refresh);

  // A name that was removed keeps its place, to be restored from there.
  const listed = useRef(new Set()).current;
  for (const name of names) listed.add(name);

  const latest = (limit) => get("page/frames", { source, limit });

  async function add(find, previewed) {
    await set({ find });
    const frames = [...previewed, ...(await latest(1)).rows];
    if (frames.length) await findIn(frames).then(refresh);
    notify(`It now looks for ${find.join(", ")} in new frames.`);
  }

  async function searchEarlier() {
    const { rows, total } = await latest(MAX_EARLIER);
    for (let done = 0; done < rows.length; done += AT_ONCE) {
      notify(`Searched ${done} of ${count(rows.length, "frame")}…`);
      await findIn(rows.slice(done, done + AT_ONCE));
    }
    await refresh();
    notify(`Searched ${total > rows.length ? "its latest" : "its"} ${count(rows.length, "frame")}.`);
  }

  function chip(name) {
    const isOn = names.includes(name);
    const toggle = () => set({ [isOn ? "no_find" : "find"]: [name] });
    return html`<${Button} key=${name} class=${!isOn && "struck"} isOff=${!mayEdit} act=${toggle} aria-label=${`${isOn ? "Stop finding" : "Restore"} ${name}`}>${name} ×<//>`;
  }
  return html`
    <section tabindex="-1" aria-label="What to find">
      <div class="row">
        ${mayEdit && html`
          <${Button} class="primary" act=${() => open(FindDialog, { source, add })}>Find more<//>
          <${Button} isOff=${!names.length} act=${searchEarlier}>Search earlier frames<//>
          <${Link} to="queue" query=${{ source }}>Frames to check<//>
          <${Choice} checked=${Boolean(reads)} onChange=${({ target }) => set({ read: target.checked }).catch(complain)}>Read text and codes<//>
        `}
        ${listed.size > 0 && html`<div class="row chips">It looks for ${[...listed].map(chip)}</div>`}
      </div>
      ${dialog}
    </section>
  `;
}

function FindDialog({ source, add, onClose }) {
  const [typed, setTyped] = useState("");
  const names = typed.split(",").map((name) => name.trim()).filter(Boolean);
  const [frames, setFrames] = usePreview(names);
  async function act() {
    if (!names.length) throw new Refusal("Type at least one name.", 422);
    if (!frames) return setFrames(await send("page/preview-find", { source, names })), false;
    await add(names, frames);
  }
  const boxes = frames && frames.flatMap(({ things }) => things).length;
  return html`
    <${Dialog} title="Find more" verb=${frames ? "Save" : "Preview"} act=${act} onClose=${onClose} isWide>
      <p>Say each as people would, such as “hard hat, pallet”. The first preview downloads 600 MB, and the source will be about half as fast.</p>
      <${NameField} name="Names, with commas between" value=${typed} onChange=${setTyped} />
      <div class="stack" aria-live="polite">
        ${frames?.length === 0 && html`<p>This source has no picture yet. Save, and it will look in those that come.</p>`}
        ${frames?.length > 0 && html`
          <p>${count(boxes, "thing")} found in its latest ${count(frames.length, "picture")}. You can correct boxes afterwards, and it learns.</p>
          <div class="columns">
            ${frames.map(({ frame_id: id, things }) => html`<${Picture} key=${id} path=${frameImage(id, 640)}><${Things} things=${things} /><//>`)}
          </div>
        `}
      </div>
    <//>
  `;
}
