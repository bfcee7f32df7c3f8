// One frame, and its things.

import { count, percent, when } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive } from "../live.js";
import { Ask, Button, Empty, Facts, notify, useDialog } from "../parts/controls.js";
import { Picture, Things, frameImage } from "../parts/pictures.js";
import { TeachDialog } from "../parts/teaching.js";
import { html, useContext, useState } from "../preact.js";
import { Link } from "../routes.js";
import { get, send } from "../server.js";
import { Why } from "./why.js";

export function Frame({ route: { query, kept } }) {
  const id = Number(query.id);
  const [, redraw] = useState();
  const live = useLive(() => get(`page/frames/${id}`, {}, PROMPTLY), id, { keep: true });
  const choose = (thing) => redraw((kept.thing = thing?.id ?? 0));
  const chosen = kept.thing ?? Number(query.thing);
  if (!(id > 0)) return html`<${Empty} title="This address names no frame" />`;
  return html`<${Loaded} live=${live}>${(story) => html`<${Story} story=${story} isOutgoing=${story.frame_id !== id} chosen=${chosen} choose=${choose} refresh=${live.refresh} />`}<//>`;
}

/** A story that `isOutgoing` stays only until the next has loaded, and cannot be edited. */
function Story({ story, isOutgoing, chosen, choose, refresh }) {
  const { may_edit: mayEdit, is_limited: isLimited } = useContext(Session);
  const [dialog, open] = useDialog();
  const { frame_id: id, things } = story;
  const thing = things.find((each) => each.id === chosen);
  const toggle = (each) => choose(each.id === chosen ? null : each);

  async function correct(label) {
    const done = await (thing ? send("page/correct-thing", { thing_id: thing.id, label }) : send("page/correct", { frame_id: id, label }));
    await refresh();
    const what = thing ? "This thing" : done.frames > 1 ? `This visit of ${done.frames} pictures` : "This frame";
    notify(`${what} is now ${done.label}. It can be undone under Labels.`);
  }

  const about = story.is_from_card && !thing ? "Its whole visit gets the label." : "Later ones that are much like it get the label too.";
  const question = { title: thing ? `Correct this ${thing.label}` : "Correct this frame", about, name: "Label", verb: "Correct", act: correct };
  const lesson = { frame: story, box: (thing ?? story).box, onTaught: refresh };
  const { label, confidence } = thing ?? story;
  const step = (name, text) => story[name] && html`<${Link} key=${name} id=${name} to="frame" query=${{ id: story[name] }}>${text}<//>`;
  return html`
    <section class="split" aria-busy=${isOutgoing}>
      <${Picture} path=${frameImage(id)} alt=${story.caption ?? "The frame"} class="picture stage">
        <${Things} things=${things} chosen=${chosen} onChoose=${toggle} />
      <//>
      <div class="stack" tabindex="-1">
        <h1>${label ?? "No label"}${confidence > 0 && html`<small>${percent(confidence)}</small>`}</h1>
        ${thing ? html`<${ThingFacts} thing=${thing} />` : html`<${FrameFacts} story=${story} />`}
        <div class="row">
          ${mayEdit && html`<${Button} class="primary" isOff=${isOutgoing} act=${() => open(Ask, question)}>Correct<//>`}
          ${mayEdit && !story.is_from_card && html`<${Button} isOff=${isOutgoing} act=${() => open(TeachDialog, lesson)}>Teach from this<//>`}
          <${Link} to="sightings" query=${thing ? { like_thing: thing.id } : { like: id }}>Find similar<//>
        </div>
        ${things.length > 0 && html`
          <div class="row chips" role="group" aria-label="Things in it">
            <button aria-pressed=${!thing} onClick=${() => choose(null)}>The whole frame</button>
            ${things.map((each) => html`
              <button key=${each.id} aria-pressed=${each === thing} onClick=${() => toggle(each)}>${each.label} <small>${percent(each.confidence)}</small></button>
            `)}
          </div>
        `}
        <div class="row">${[step("earlier", "← Earlier"), step("later", "Later →")]}</div>
      </div>
    </section>
    ${!isLimited && html`<${Why} story=${story} thing=${thing} />`}
    ${dialog}
  `;
}

function FrameFacts({ story }) {
  const place = [story.path, story.offset_s !== null && `at ${story.offset_s.toFixed(1)} s`];
  return html`
    <p class="caption">${story.caption}</p>
    <${Facts} named=${{
      Source: html`<${Link} to="source" query=${{ source: story.source }}>${story.source}<//>`,
      Captured: when(story.captured_at),
      File: place.filter(Boolean).join(" "),
      Also: !story.things.length && story.also.map(({ label, confidence }) => `${label} (${percent(confidence)})`).join(", "),
      Metadata: Object.keys(story.metadata).length > 0 && JSON.stringify(story.metadata),
      Memory: story.is_from_card ? story.is_corrected && "A person verified it." : memoryOf(story),
    }} />
  `;
}

function ThingFacts({ thing: { id, label, raw_label: raw, verified, track_id: track } }) {
  const cause = verified ? "A person gave it this name." : "A lesson, the memory or a rename changed that.";
  return html`
    <${Facts} named=${{
      Thing: String(id),
      Track: track && html`<${Link} to="track" query=${{ id: track }}>Play track ${track}<//>`,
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
