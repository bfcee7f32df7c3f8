// What a source looks for. New names are tried on its latest pictures before they are saved.

import { count } from "../format.js";
import { Session } from "../live.js";
import { html, useContext, useState } from "../preact.js";
import { Link } from "../routes.js";
import { send } from "../server.js";
import { Button, Choice, Dialog, NameField, complain, notify, useDialog } from "./controls.js";
import { Picture, Things, frameImage } from "./pictures.js";
import { usePreview } from "./teaching.js";

export function Finding({ source, names, reads, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [dialog, open] = useDialog();
  const set = (settings) => send("page/settings", { source, settings }).then(refresh);

  async function remove(name) {
    await set({ no_find: [name] });
    notify(`It no longer looks for ${name}.`, ["Restore", () => set({ find: [name] }).then(() => notify(`Restored ${name}.`))]);
  }

  async function add(find) {
    await set({ find });
    await send("page/find-in-latest", { source }).then(refresh, complain);
  }

  const chip = (name) => mayEdit
    ? html`<${Button} key=${name} act=${() => remove(name)} aria-label=${`Stop finding ${name}`}>${name} ×<//>`
    : html`<span key=${name} class="badge">${name}</span>`;
  return html`
    <section tabindex="-1">
      <h2>What to find</h2>
      ${mayEdit && html`
        <div class="row">
          <${Button} class="primary" act=${() => open(FindDialog, { source, add })}>Find more<//>
          <${Link} to="queue" query=${{ source }}>Frames to check<//>
          <${Choice} checked=${Boolean(reads)} onChange=${({ target }) => set({ read: target.checked }).catch(complain)}>Read text and codes<//>
        </div>
      `}
      ${names.length ? html`<div class="row chips">${names.map(chip)}</div>` : html`<p class="quiet">It finds common things unasked. Type the names of any others.</p>`}
      ${dialog}
    </section>
  `;
}

function FindDialog({ source, add, onClose }) {
  const [typed, setTyped] = useState("");
  const names = typed.split(",").map((name) => name.trim()).filter(Boolean);
  const [frames, setFrames] = usePreview(names);
  async function act() {
    if (!frames) return setFrames(await send("page/preview-find", { source, names })), false;
    await add(names);
  }
  const boxes = frames && frames.flatMap(({ things }) => things).length;
  return html`
    <${Dialog} title="Find more" verb=${frames ? "Save" : "Preview"} act=${act} onClose=${onClose} isWide>
      <p>Say each as people would, such as “hard hat, pallet”. The first preview downloads 600 MB, and the source will be about half as fast.</p>
      <${NameField} name="Names, with commas between" value=${typed} onChange=${setTyped} />
      <div class="stack" aria-live="polite">
        ${frames && html`
          <p>${count(boxes, "thing")} found in its latest ${count(frames.length, "picture")}. You can correct boxes afterwards, and it learns.</p>
          <div class="columns">
            ${frames.map(({ frame_id: id, things }) => html`<${Picture} key=${id} path=${frameImage(id, 640)}><${Things} things=${things} /><//>`)}
          </div>
        `}
      </div>
    <//>
  `;
}
