// A source's questions with their latest answers, and the form for a new one.

import { Session } from "../live.js";
import { html, useContext, useState } from "../preact.js";
import { Link, address } from "../routes.js";
import { Refusal, send, url } from "../server.js";
import { Button, Dialog, Field, NameField, notify, useDialog } from "./controls.js";

export function Questions({ source, questions, answers, shapes, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [dialog, open] = useDialog();
  const zones = shapes.filter(({ kind }) => kind === "zone").map(({ name }) => name);

  async function remove(question) {
    await send(url("v1/questions", { source, name: question.name }), undefined, "DELETE").then(refresh);
    const restore = () => send("v1/questions", question, "PUT").then(refresh).then(() => notify(`Restored ${question.name}.`));
    notify(`Removed the question ${question.name}.`, ["Restore", restore]);
  }

  function item(question) {
    const { name, zone, kind } = question;
    const latest = answers.find((each) => each.question === name);
    return html`
      <li key=${name}>
        <div>
          <p><b>${name}</b>${!kind && latest && `: ${latest.answer ?? "unsure"}`}</p>
          <small>About ${zone ? `the zone ${zone}` : kind ? `each ${kind}` : "the whole picture"}</small>
        </div>
        ${mayEdit && html`
          <${Link} to="question" query=${{ source, name }}>Confirm answers<//>
          <${Button} act=${() => remove(question)} aria-label=${`Remove the question ${name}`}>Remove<//>
        `}
      </li>
    `;
  }
  return html`
    <section tabindex="-1">
      <h2>Questions</h2>
      ${mayEdit && html`<${Button} act=${() => open(QuestionDialog, { source, zones, questions })}>Ask a question<//>`}
      ${questions.length ? html`<ul class="list">${questions.map(item)}</ul>` : html`<p class="quiet">Such as whether a door is open, or a bay is free.</p>`}
      ${dialog}
    </section>
  `;
}

function QuestionDialog({ source, zones, questions, onClose }) {
  const [form, setForm] = useState({ name: "", zone: zones[0] ?? "", kind: "", answers: "" });
  const bound = (name) => ({ value: form[name], onInput: ({ target }) => setForm({ ...form, [name]: target.value }) });
  async function act() {
    const [name, answers] = [form.name.trim(), form.answers.split("\n").map((line) => line.trim()).filter(Boolean)];
    if (questions.some((each) => each.name === name)) throw new Refusal(`There is a question called ${name} already.`, 409);
    await send("v1/questions", { source, name, answers, zone: form.zone || null, kind: (!form.zone && form.kind.trim()) || null }, "PUT");
    location.hash = address("question", { source, name });
  }
  return html`
    <${Dialog} title="Ask a question" verb="Ask" act=${act} onClose=${onClose}>
      <${NameField} name="Its name" value=${form.name} onChange=${(name) => setForm({ ...form, name })} />
      <${Field} name="About">
        <select ...${bound("zone")}>
          ${zones.map((zone) => html`<option value=${zone}>The zone ${zone}</option>`)}
          <option value="">The whole picture, or a kind of thing</option>
        </select>
      <//>
      ${!form.zone && html`<${Field} name="Each thing of this kind, if any"><input placeholder="van" ...${bound("kind")} /><//>`}
      <${Field} name="Its answers, one to a line. After “=”, say what each looks like">
        <textarea required rows="3" placeholder=${"free=an empty parking space\ntaken=a parked car"} ...${bound("answers")} />
      <//>
    <//>
  `;
}
