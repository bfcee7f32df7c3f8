// A camera trap's verified visits, each of which can be changed.

import { count, whenShot } from "../format.js";
import { Loaded, Session, useLive } from "../live.js";
import { Button, Dialog, Empty, Field, NameField, notify, useDialog } from "../parts/controls.js";
import { Picture, frameImage } from "../parts/pictures.js";
import { html, useContext, useState } from "../preact.js";
import { Link, useKept } from "../routes.js";
import { get, sendOnce } from "../server.js";

const PAGE = 20; // As the server gives them.

export function Decided({ source, kept }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [offset, setOffset] = useKept(kept, "offset", 0);
  const [dialog, open] = useDialog();
  const live = useLive(() => get("page/review", { source, offset, verified: true }), [source, offset], { once: true, keep: true });

  async function decide({ frame_ids: [frame_id] }, label, count) {
    const hasIt = (each) => each.frame_ids.includes(frame_id) && each.label === label && (!count || each.count === count);
    const done = await sendOnce("page/correct", { frame_id, label, count }, async () => (await live.refresh())?.visits.some(hasIt));
    await live.refresh();
    notify(`This visit is now ${done?.label ?? label}.`);
  }

  function item(visit) {
    const { frame_ids: ids, label, category, count: animals, captured_at } = visit;
    return html`
      <li key=${ids[0]}>
        <${Picture} path=${frameImage(ids[0], 160)} isLazy />
        <div>
          <p><${Link} to="frame" query=${{ id: ids[0] }}>${label}<//>${category === "animal" && animals > 1 && ` × ${animals}`}</p>
          <small>${whenShot(captured_at, visit)} · ${count(ids.length, "picture")}</small>
        </div>
        ${mayEdit && html`<${Button} act=${() => open(Correction, { visit, options: live.data.labels, decide })}>Change<//>`}
      </li>
    `;
  }
  return html`
    <h1>Past decisions<small><${Link} to="review" query=${{ source }}>${source}<//></small></h1>
    <${Loaded} live=${live}>${({ visits, decided }) => decided === 0 ? html`<${Empty} title="No visit has been verified" />` : html`
      <div class="row">
        <${Button} isOff=${offset === 0} act=${() => setOffset(offset - PAGE)}>Earlier<//>
        <${Button} isOff=${offset + PAGE >= decided} act=${() => setOffset(offset + PAGE)}>Later<//>
        <span>${offset + 1} to ${offset + visits.length} of ${count(decided, "visit")}</span>
      </div>
      <ul class="list" tabindex="-1">${visits.map(item)}</ul>
    `}<//>
    ${dialog}
  `;
}

export function Correction({ visit, options, decide, onClose }) {
  const [[label, animals], setFields] = useState(visit.verified ? [visit.label, visit.count ?? ""] : ["", ""]);
  return html`
    <${Dialog} title="Correct this visit" verb="Correct" act=${() => decide(visit, label.trim(), Number(animals) || null)} onClose=${onClose}>
      <p>${visit.frame_ids.length > 1 ? `All ${visit.frame_ids.length} pictures get` : "This picture gets"} the label: a species, person, vehicle or empty.</p>
      <${NameField} name="Label" value=${label} onChange=${(text) => setFields([text, animals])} options=${options} />
      <${Field} name="How many animals, if you counted them">
        <input type="number" min="1" value=${animals} onInput=${({ target }) => setFields([label, target.value])} />
      <//>
    <//>
  `;
}
