// One frame, and its things.

import { count, percent, when, whenShot } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive } from "../live.js";
import { BoxDialog } from "../parts/box-editor.js";
import { Ask, Button, Empty, Facts, complain, notify, useDialog } from "../parts/controls.js";
import { findIn } from "../parts/finding.js";
import { Picture, Things, frameImage } from "../parts/pictures.js";
import { TeachDialog } from "../parts/teaching.js";
import { html, useContext, useEffect, useState } from "../preact.js";
import { Link, amend } from "../routes.js";
import { get, send, sendOnce } from "../server.js";
import { nextToCheck } from "./queue.js";
import { Why } from "./why.js";

export function Frame({ route: { query, kept } }) {
  const id = Number(query.id);
  const [, redraw] = useState();
  const live = useLive(() => get(`page/frames/${id}`, {}, PROMPTLY), id, { keep: true });

  // One that is opened to be checked is first searched again, with all that its source has learnt.
  const isSearching = Boolean(query.check) && !kept.isSearched;
  useEffect(() => {
    if (!isSearching) return;
    amend("frame", { id });
    findIn([{ frame_id: id }]).then(live.refresh).catch(complain).finally(() => redraw({ done: (kept.isSearched = true) }));
  }, [kept]);

  function choose(thing) {
    amend("frame", { id, thing: thing?.id });
    redraw((kept.thing = thing?.id ?? 0));
  }
  const chosen = kept.thing ?? Number(query.thing);
  if (!(id > 0)) return html`<${Empty} title="This address names no frame" />`;
  if (isSearching) return html`<p class="quiet" aria-busy="true">Searching the frame again…</p>`;
  return html`<${Loaded} live=${live}>${(story) => html`<${Story} story=${story} isOutgoing=${story.frame_id !== id} chosen=${chosen} choose=${choose} refresh=${live.refresh} />`}<//>`;
}

/** A story that `isOutgoing` stays only until the next has loaded, and cannot be edited. */
function Story({ story, isOutgoing, chosen, choose, refresh }) {
  const { may_edit: mayEdit, is_limited: isLimited } = useContext(Session);
  const [dialog, open] = useDialog();
  const { frame_id: id, things } = story;
  const thing = things.find((each) => each.id === chosen);
  const toggle = (each) => choose(each.id === chosen ? null : each);

  const { data: choices } = useLive(async () => mayEdit && get("page/choices", {}, PROMPTLY), mayEdit, { once: true });
  const options = choices?.label;
  const [shownPath, setShownPath] = useState();
  const isUnseen = isOutgoing || shownPath !== frameImage(id);

  async function save(path, fields, isThere) {
    const done = await sendOnce(path, fields, () => get(`page/frames/${id}`, {}, PROMPTLY).then(isThere));
    await refresh();
    return done ?? fields;
  }

  async function correct(label) {
    const hasIt = (row) => row?.verified && row.label === label;
    const done = await (thing
      ? save("page/correct-thing", { thing_id: thing.id, label }, (now) => hasIt(now.things.find((each) => each.id === thing.id)))
      : save("page/correct", { frame_id: id, label }, hasIt));
    const what = thing ? "This thing" : done.frames > 1 ? `This visit of ${done.frames} pictures` : "This frame";
    notify(`${what} is now ${done.label}. It can be undone under Labels.`);
  }

  async function annotate(verb, fields, isThere, told) {
    const { edit_id, thing_id } = await save(`v1/things/${verb}`, fields, isThere);
    const undo = () => send("page/undo", { edit_id }).then((what) => refresh().then(() => notify(`Undone: ${what}.`)));
    choose(thing_id && { id: thing_id });
    notify(told, edit_id && ["Undo", undo]);
  }

  const hasBox = (box) => (now) => now.things.some((each) => each.box.every((edge, side) => Math.abs(edge - box[side]) < 1e-3));
  const lacksIt = (now) => now.things.every((each) => each.id !== thing.id);
  const draw = (act, thing) => () => open(BoxDialog, { path: frameImage(id), things, thing, options, act });
  const boxEdits = {
    "Add a box": draw((box, label) => annotate("add", { frame_id: id, label, box }, hasBox(box), `Added ${label}. Its source now looks for that.`)),
    "Mark complete": () => annotate("verify", { frame_id: id }, (now) => now.complete, "Its boxes are marked as right and complete."),
    "Move the box": thing && draw((box) => annotate("move", { thing_id: thing.id, box }, hasBox(box), "Moved it."), thing),
    "Reject": thing && (() => annotate("reject", { thing_ids: [thing.id] }, lacksIt, `Rejected this ${thing.label}.`)),
  };

  const checkNext = async () => (location.hash = await nextToCheck(story));

  const about = story.is_from_card && !thing ? "Its whole visit gets the label." : "Later ones that are much like it get the label too.";
  const question = { title: thing ? `Correct this ${thing.label}` : "Correct this frame", about, name: "Label", options, verb: "Correct", act: correct };
  const lesson = { frame: story, box: (thing ?? story).box, onTaught: refresh };
  const { label, confidence } = thing ?? story;
  const step = (name, text) => story[name] && html`<${Link} key=${name} id=${name} to="frame" query=${{ id: story[name] }}>${text}<//>`;
  return html`
    <section class="split" aria-busy=${isOutgoing}>
      <${Picture} path=${frameImage(id)} alt=${story.caption ?? "The frame"} class="picture stage" onShown=${setShownPath}>
        <${Things} things=${things} chosen=${chosen} onChoose=${toggle} />
      <//>
      <div class="stack" tabindex="-1">
        <h1>${label ?? "No label"}${confidence > 0 && html`<small>${percent(confidence)}</small>`}</h1>
        <div class="row">
          ${mayEdit && html`<${Button} class="primary" isOff=${isOutgoing} act=${() => open(Ask, question)}>Correct<//>`}
          ${mayEdit && !story.is_from_card && html`<${Button} isOff=${isOutgoing} act=${() => open(TeachDialog, lesson)}>Teach from this<//>`}
          <${Link} to="sightings" query=${thing ? { like_thing: thing.id } : { like: id }}>Find similar<//>
        </div>
        ${mayEdit && !story.is_from_card && html`
          <div class="row" tabindex="-1">
            ${Object.entries(boxEdits).map(([text, act]) => html`<${Button} key=${text} isOff=${isUnseen || !act} act=${act}>${text}<//>`)}
            <${Link} to="queue" query=${{ source: story.source }}>Frames to check<//>
            <${Button} isOff=${isOutgoing} act=${checkNext}>Next to check<//>
          </div>
        `}
        ${things.length > 0 && html`
          <div class="row chips" role="group" aria-label="Things in it">
            <button aria-pressed=${!thing} onClick=${() => choose(null)}>The whole frame</button>
            ${things.map((each) => html`
              <button key=${each.id} aria-pressed=${each === thing} onClick=${() => toggle(each)}>${each.label} <small>${[percent(each.confidence), ...story.texts.filter((x) => x.thing_id === each.id).slice(0, 1).map((x) => x.text.slice(0, 20))].join(" · ")}</small></button>
            `)}
          </div>
        `}
        <div class="row">${[step("earlier", "← Earlier"), step("later", "Later →")]}</div>
        ${thing ? html`<${ThingFacts} thing=${thing} story=${story} />` : html`<${FrameFacts} story=${story} />`}
      </div>
    </section>
    ${!isLimited && html`<${Why} story=${story} thing=${thing} />`}
    ${dialog}
  `;
}

/** A thing's own, or with null those of the frame itself. */
function attributesOf({ answers, texts }, thingId) {
  const own = (rows, told) => rows.filter((row) => row.thing_id === thingId).map(told);
  const listed = (rows) => rows.length > 0 && html`<ul>${rows.map((row) => html`<li>${row}</li>`)}</ul>`;
  return {
    Answers: listed(own(answers, ({ question, answer }) => `${question}: ${answer ?? "unsure"}`)),
    Texts: listed(own(texts, ({ text }) => html`<bdi>${text}</bdi>`)),
  };
}

function FrameFacts({ story }) {
  const place = [story.path, story.offset_s !== null && `at ${story.offset_s.toFixed(1)} s`];
  return html`
    <p class="caption">${story.caption}</p>
    <${Facts} named=${{
      Source: html`<${Link} to="source" query=${{ source: story.source }}>${story.source}<//>`,
      Captured: story.is_from_card ? whenShot(story.captured_at, story) : when(story.captured_at),
      ...attributesOf(story, null),
      Boxes: story.complete && "A person marked them complete.",
      File: place.filter(Boolean).join(" "),
      Also: !story.things.length && story.also.map(({ label, confidence }) => `${label} (${percent(confidence)})`).join(", "),
      Metadata: Object.keys(story.metadata).length > 0 && JSON.stringify(story.metadata),
      Memory: story.is_from_card ? story.is_corrected && "A person verified it." : memoryOf(story),
    }} />
  `;
}

function ThingFacts({ thing: { id, label, raw_label: raw, verified, track_id: track }, story }) {
  const cause = verified ? "A person gave it this name." : "A lesson, the memory or a rename changed that.";
  return html`
    <${Facts} named=${{
      Thing: String(id),
      ...attributesOf(story, id),
      Track: track && html`<${Link} to="track" query=${{ id: track, thing: id }}>Play track ${track}<//>`,
      Memory: raw !== label ? `It was first called “${raw}”. ${cause}` : verified && "A person verified it.",
    }} />
  `;
}

function memoryOf({ raw_label: raw, arrival_label: arrival, label, is_corrected, frames_alike }) {
  const name = (label) => (label ? `“${label}”` : "no label");
  if (arrival === "empty" && label === arrival) return "Not asked: the picture shows only its background.";
  const alike = frames_alike > 1 ? ` It is remembered with ${count(frames_alike - 1, "other frame")}.` : "";
  const onArrival = raw === arrival ? "Changed nothing." : `Changed ${name(raw)} to ${name(arrival)}.`;
  const cause = is_corrected ? "A person corrected it" : "A rename, a burst or a relabel changed it";
  return onArrival + alike + (is_corrected || label !== arrival ? ` ${cause} to ${name(label)}.` : "");
}
