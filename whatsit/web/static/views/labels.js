// The labels in use and the lessons: rename, merge, teach, remove, undo and redo.

import { MAX_COUNTED, count, when } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive } from "../live.js";
import { Ask, Button, Empty, Table, notify, useDialog } from "../parts/controls.js";
import { Picture } from "../parts/pictures.js";
import { NameDialog, addName } from "../parts/teaching.js";
import { html, useContext, useEffect, useState } from "../preact.js";
import { Link, useKept } from "../routes.js";
import { get, send, url } from "../server.js";

const PAGE = 20;
const ABOUT = { individual: "One individual", class: "A class", correction: "A correction" };

async function loadLessons(pages) {
  const lessons = [];
  for (let page = 0; page < pages && lessons.length === page * PAGE; page++) {
    lessons.push(...(await get("v1/lessons", { limit: PAGE, before: lessons.at(-1)?.id }, PROMPTLY)));
  }
  return lessons;
}

/** It loads only after a change of its own, so that no row moves under the pointer. */
export function Labels({ route: { kept } }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [wanted, setWanted] = useKept(kept, "wanted", "");
  const [pages, setPages] = useKept(kept, "pages", 1);
  const [dialog, open] = useDialog();
  const load = async () => ({ ...(await get("page/labels", {}, PROMPTLY)), lessons: await loadLessons(pages) });
  const [isWaiting, setWaiting] = useState(false); // For a name to come into use.
  const live = useLive(load, [pages, isWaiting], { once: !isWaiting, keep: true, initial: kept.labels });
  kept.labels = live.data;
  useEffect(() => setWaiting(Boolean(live.data?.names.some(({ version }) => !version))), [live.data]);

  /** Send a change, and load again even if it was refused. */
  async function change(...call) {
    const answer = await send(...call).catch(async (error) => Promise.reject((await live.refresh(), error)));
    return [answer, await live.refresh()];
  }

  async function travel(verb, { id }) {
    const [description, now] = await change(`page/${verb}`, { edit_id: id });
    const back = verb === "undo" && now?.redo?.id === id && ["Restore", () => travel("redo", { id })];
    notify(`${verb === "undo" ? "Undone" : "Restored"}: ${description}.`, back || undefined);
  }

  const step = (verb, text) => live.data?.[verb] && html`
    <${Button} key=${verb} act=${() => travel(verb, live.data[verb])}>${text}: ${live.data[verb].description}<//>
  `;
  const shared = { mayEdit, change, open, travel, refresh: live.refresh };
  const has = (...texts) => texts.join(" ").toLowerCase().includes(wanted.toLowerCase());
  return html`
    <h1>Labels</h1>
    <div class="row" tabindex="-1">
      <input type="search" aria-label="Find a label" placeholder="Find a label" value=${wanted} onInput=${({ target }) => setWanted(target.value)} />
      ${mayEdit && html`
        <${Button} class="primary" act=${() => open(NameDialog, { onTaught: live.refresh })}>Teach a name by text<//>
        ${[step("undo", "Undo"), step("redo", "Redo")]}
      `}
    </div>
    <${Loaded} live=${live}>${({ labels, names, lessons }) => html`
      <section tabindex="-1">
        <${Names} names=${names.filter(({ name }) => has(name))} ...${shared} />
        <${Lessons} lessons=${lessons.filter(({ label }) => has(label))} ...${shared} />
        ${lessons.length === pages * PAGE && html`<${Button} act=${() => setPages(pages + 1)}>Show more lessons<//>`}
        <${InUse} labels=${labels.filter(({ label, aliases }) => has(label, aliases))} all=${labels} ...${shared} />
      </section>
    `}<//>
    ${dialog}
  `;
}

function Names({ names, mayEdit, change, refresh }) {
  async function remove({ name, version }) {
    await change("page/unteach", { version });
    const restore = () => addName(name).then(refresh).then(() => notify(`Restored ${name}.`));
    notify(`Removed ${name}. Stored frames keep their labels.`, ["Restore", restore]);
  }
  async function apply({ name }) {
    const frame_ids = [...new Set((await send("page/preview-name", { name })).changes.map((each) => each.frame_id))];
    await change("page/relabel", { frame_ids });
    notify(`Named ${count(frame_ids.length, "frame")} again.`);
  }
  const action = (row) => mayEdit && html`
    <div class="row">
      <${Button} act=${() => apply(row)} aria-label=${`Apply ${row.name} to the latest frames`}>Apply to the latest frames<//>
      <${Button} act=${() => remove(row)} aria-label=${`Remove ${row.name}`}>Remove<//>
    </div>
  `;
  const rows = names.map((row) => [row.name, row.name, row.version ? action(row) : "Not yet in use"]);
  return rows.length > 0 && html`<h2>Taught by text</h2><${Table} label="Names" headings=${["Name", ""]} rows=${rows} />`;
}

function Lessons({ lessons, mayEdit, change, travel }) {
  async function remove({ id, label }) {
    const [, now] = await change(`v1/lessons/${id}`, undefined, "DELETE");
    notify(`Removed a lesson of ${label}. What it named has its earlier name again.`, now && ["Restore", () => travel("undo", now.undo)]);
  }
  function item(lesson) {
    const { id, label, about, text, examples, counter_examples: against, sources, made_at } = lesson;
    const facts = [ABOUT[about], text && `by the text “${text}”`, examples > 0 && count(examples, "picture"), against > 0 && count(against, "look-alike")];
    return html`
      <li key=${id}>
        ${!text && html`<${Picture} path=${url(`v1/lessons/${id}/image`, { side: 120 })} isLazy />`}
        <div>
          <p>${examples === 0 && against > 0 && "Not "}<b>${label}</b></p>
          <small>${[...facts, sources.length > 0 && `only at ${sources.join(", ")}`, when(made_at, "short")].filter(Boolean).join(" · ")}</small>
        </div>
        ${mayEdit && html`<${Button} act=${() => remove(lesson)} aria-label=${`Remove the lesson of ${label}`}>Remove<//>`}
      </li>
    `;
  }
  return lessons.length > 0 && html`<h2>Lessons</h2><ul class="list" tabindex="-1">${lessons.map(item)}</ul>`;
}

function InUse({ labels, all, mayEdit, change, open }) {
  const rename = (old) => open(Ask, {
    title: `Rename ${old}`, about: "Past frames and future ones will show the new name.", name: "New name", verb: "Rename",
    act: (name) => change("page/rename", { old, new: name }).then(() => notify(`${old} is now ${name}.`)),
  });
  const merge = (label) => open(Ask, {
    title: `Merge ${label}`, about: "Past frames and future ones will show the other label instead.", name: "Into", verb: "Merge",
    options: all.map((row) => row.label).filter((other) => other !== label),
    act: (into) => change("page/merge", { labels: [label], into }).then(() => notify(`Merged ${label} into ${into}.`)),
  });
  const rows = labels.map(({ label, things, sightings, aliases, taught }) => [
    label,
    html`<${Link} id=${`label-${label}`} to=${sightings > things ? "sightings" : "things"} query=${{ label }}>${label}<//>${taught > 0 && html` <small>taught</small>`}${aliases && html` <small>once ${aliases}</small>`}`,
    ...Object.entries({ things, sightings }).map(([to, n]) => (n ? html`<${Link} to=${to} query=${{ label }}>${n.toLocaleString()}${to === "things" && n >= MAX_COUNTED && "+"}<//>` : "0")),
    mayEdit && html`
      <div class="row">
        <${Button} act=${() => rename(label)} aria-label=${`Rename ${label}`}>Rename<//>
        <${Button} act=${() => merge(label)} aria-label=${`Merge ${label}`}>Merge<//>
      </div>
    `,
  ]);
  if (!rows.length) return html`<${Empty} title="No labels here">A label is listed once it has been seen, or taught from a picture.<//>`;
  return html`<h2>In use</h2><${Table} label="Labels" headings=${["Label", "Things", "Sightings", ""]} rows=${rows} />`;
}
