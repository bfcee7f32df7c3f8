// The two ways to teach a name. Each shows what it would change before anything is stored.

import { count } from "../format.js";
import { html, useState } from "../preact.js";
import { Refusal, send } from "../server.js";
import { BoxEditor, boxOf, fieldsOf } from "./box-editor.js";
import { Choice, Dialog, NameField, notify } from "./controls.js";
import { Picture, frameImage, thingImage } from "./pictures.js";

const MAX_SHOWN = 18;
const ABOUT = [["", "Go by the name"], ["individual", "Only this one"], ["class", "All of its sort"]];

/** A preview holds only for the lesson that it was made for. */
export function usePreview(lesson) {
  const [made, setMade] = useState({});
  const key = JSON.stringify(lesson);
  return [made.key === key && made.preview, (preview) => setMade({ key, preview })];
}

function Preview({ preview: { changes, things_compared: things, frames_compared: frames } }) {
  const ofThings = changes.filter((each) => each.thing_id);
  const shown = (ofThings.length ? ofThings : changes).slice(0, MAX_SHOWN);
  return html`
    <p>
      It would rename ${ofThings.length} of the latest ${count(things, "thing")}, and${" "}
      ${changes.length - ofThings.length} of the latest ${count(frames, "frame")}.
    </p>
    <ul class="thumbnails">
      ${shown.map(({ frame_id, thing_id, old, new: next }) => html`
        <li key=${`${frame_id} ${thing_id}`}>
          <${Picture} path=${thing_id ? thingImage(thing_id, 160) : frameImage(frame_id, 160)} isLazy />
          <small>${old ?? "no label"} → ${next ?? "no label"}</small>
        </li>
      `)}
    </ul>
  `;
}

/** It takes one `frame` with perhaps a `box`, or else the `frameIds` of several. */
export function TeachDialog({ frame, box, frameIds, onTaught, onClose }) {
  const [form, setForm] = useState({ name: "", about: "", fields: fieldsOf(box), isRetroactive: true });
  const change = (changed) => setForm((old) => ({ ...old, ...changed }));
  const ticked = (name) => ({ checked: Boolean(form[name]), onChange: ({ target }) => change({ [name]: target.checked }) });
  const boxed = boxOf(form.fields);
  const pictures = frame ? [{ frame_id: frame.frame_id, box: boxed.box }] : frameIds.map((id) => ({ frame_id: id }));
  const lesson = {
    label: form.name.trim(),
    [form.isCounter ? "counter_examples" : "examples"]: pictures,
    about: form.about || null,
    sources: form.isLocal ? [frame.source] : [],
  };
  const [preview, setPreview] = usePreview(lesson);

  async function act() {
    if (boxed.problem) throw new Refusal(boxed.problem, 422);
    const taught = await send("v1/lessons", { ...lesson, dry_run: !preview });
    if (!preview) return setPreview(taught), false;
    const changed = form.isRetroactive ? taught.changes.map((each) => each.frame_id) : [];
    const after = await send("page/relabel", { frame_ids: [...new Set(changed)] }).then(
      () => "It can be removed under Labels.",
      (error) => `What is stored was not renamed. ${error.message}`,
    );
    notify(`Taught ${lesson.label}. ${after}`);
    onTaught();
  }

  const title = `Teach a name from ${frame ? "this frame" : count(frameIds.length, "frame")}`;
  return html`
    <${Dialog} title=${title} verb=${preview ? "Teach" : "Preview"} act=${act} onClose=${onClose} isWide=${frame}>
      <div class="columns">
        ${frame && html`
          <div class="stack">
            <${BoxEditor} path=${frameImage(frame.frame_id)} fields=${form.fields} onChange=${(fields) => change({ fields })} />
          </div>
        `}
        <div class="stack">
          <${NameField} name="Name" value=${form.name} onChange=${(name) => change({ name })} />
          <div class="row" role="radiogroup" aria-label="What the name is for">
            ${ABOUT.map(([about, text]) => html`
              <${Choice} type="radio" name="about" checked=${form.about === about} onChange=${() => change({ about })}>${text}<//>
            `)}
          </div>
          ${frame && html`<${Choice} ...${ticked("isLocal")}>Only at ${frame.source}<//>`}
          <${Choice} ...${ticked("isCounter")}>This is a look-alike, which must not get the name<//>
          <div class="stack" aria-live="polite">
            ${preview && html`
              ${!form.isCounter && html`<p><b>${preview.about === "class" ? "All of its sort" : `Only this ${preview.kinds[0] ?? "one"}`}</b> will get the name.</p>`}
              <${Preview} preview=${preview} />
              ${preview.changes.length > 0 && html`<${Choice} ...${ticked("isRetroactive")}>Rename these too<//>`}
            `}
          </div>
        </div>
      </div>
    <//>
  `;
}

export const addName = (name) => send("v1/captions", { names: [name], origin: "page" });

export function NameDialog({ onTaught, onClose }) {
  const [name, setName] = useState("");
  const [preview, setPreview] = usePreview(name);
  async function act() {
    if (!preview) return setPreview(await send("page/preview-name", { name })), false;
    const { added } = await addName(name);
    notify(added ? `${name} will be in use in a few seconds.` : "Nothing new was added.");
    onTaught();
  }
  return html`
    <${Dialog} title="Teach a name by text" verb=${preview ? "Teach" : "Preview"} act=${act} onClose=${onClose}>
      <p>Say it as people would, such as “yellow pallet truck”. It is used as written.</p>
      <${NameField} name="Name" value=${name} onChange=${setName} />
      <div class="stack" aria-live="polite">${preview && html`<${Preview} preview=${preview} />`}</div>
    <//>
  `;
}
