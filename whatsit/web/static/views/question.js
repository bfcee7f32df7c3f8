// How well a question does, and the pictures whose answers would teach it most.

import { count, percent } from "../format.js";
import { Loaded, useLive } from "../live.js";
import { Button, Empty, notify } from "../parts/controls.js";
import { Picture, frameImage, thingImage } from "../parts/pictures.js";
import { Shape } from "../parts/shapes.js";
import { html, useState } from "../preact.js";
import { Link } from "../routes.js";
import { get, send, sendOnce } from "../server.js";

export function Question({ route: { query: { source, name }, entry } }) {
  async function load() {
    const progress = await send("v1/questions/check", { source, name });
    const question = (await get("v1/questions", { source })).find((each) => each.name === name);
    return { progress, question, zone: (await get("v1/zones", { source })).find((each) => each.name === question.zone) };
  }
  const live = useLive(load, [source, name], { once: true });
  return html`
    <h1>${name}<small><${Link} to="source" query=${{ source }}>${source}<//></small></h1>
    <p>Choose the right answer under each picture, and it learns.</p>
    <${Loaded} live=${live}>${(data) => html`<${Confirming} key=${entry} ...${data} refresh=${live.refresh} />`}<//>
  `;
}

function told({ asked, answered, examples, accuracy, accuracy_typed: typed }) {
  const given = Object.entries(examples).map(([answer, number]) => `${number} of ${answer}`).join(", ");
  const right = accuracy === null ? "Confirm some of each answer to learn how often it is right." : `It is right for ${accuracy}% of them, against ${typed}% from the words alone.`;
  return `It is sure of ${answered} of the latest ${count(asked, "picture")}. Examples: ${given || "none"}. ${right}`;
}

/** The pictures stay where they are until more are asked for. */
function Confirming({ progress, question: { source, name, answers }, zone, refresh }) {
  const [learnt, setLearnt] = useState({});
  const [given, setGiven] = useState({});
  const [seen, setSeen] = useState({});
  const keyOf = (row) => `${row.frame_id} ${row.thing_id}`;
  const note = (row, answer) => setGiven((old) => ({ ...old, [keyOf(row)]: answer }));

  async function confirm(row, answer) {
    const shown = row.thing_id ? { thing_ids: [row.thing_id] } : { frame_ids: [row.frame_id] };
    const isIt = (each) => each.verified && each.question === name && each.answer === answer && each.thing_id === row.thing_id;
    const isThere = async () => (await get(`page/frames/${row.frame_id}`)).answers.some(isIt);
    const now = (await sendOnce("v1/questions/teach", { source, name, answer, ...shown }, isThere)) ?? (await send("v1/questions/check", { source, name }));
    setLearnt({ after: progress, now });
    note(row, answer);
    async function undo() {
      notify(`Undone: ${await send("page/undo", { edit_id: now.edit_id })}.`);
      note(row);
      setLearnt({ after: progress, now: await send("v1/questions/check", { source, name }) });
    }
    notify(`Confirmed ${answer}.`, now.edit_id && ["Undo", undo]);
  }

  const card = (row) => html`
    <li key=${keyOf(row)} class="stack panel">
      <${Picture} path=${row.thing_id ? thingImage(row.thing_id, 480) : frameImage(row.frame_id, 640)} alt=${`Frame ${row.frame_id}`} class="picture stage"
        onShown=${(path) => setSeen((old) => ({ ...old, [keyOf(row)]: path }))}>
        ${zone && html`<${Shape} kind="zone" points=${zone.points} />`}
      <//>
      <small>It leans to ${row.likeliest}, at ${percent(row.confidence)}</small>
      <div class="row chips">
        ${answers.map(({ name: answer }) => html`
          <${Button} aria-pressed=${given[keyOf(row)] === answer} isOff=${!seen[keyOf(row)] || given[keyOf(row)] === answer} act=${() => confirm(row, answer)}>${answer}<//>
        `)}
      </div>
    </li>
  `;
  return html`
    ${progress.to_confirm.length ? html`<ul class="columns">${progress.to_confirm.map(card)}</ul>` : html`<${Empty} title="There is nothing to confirm yet" />`}
    <${Button} act=${refresh}>Offer others<//>
    <p aria-live="polite">${told(learnt.after === progress ? learnt.now : progress)}</p>
  `;
}
