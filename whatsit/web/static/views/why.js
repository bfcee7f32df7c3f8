// Why a frame or a thing has its name.

import { percent } from "../format.js";
import { Loaded, useLive } from "../live.js";
import { Facts, Table } from "../parts/controls.js";
import { Picture } from "../parts/pictures.js";
import { html } from "../preact.js";
import { get, url } from "../server.js";

const Part = ({ title, children }) => html`<div class="stack"><h3>${title}</h3>${children}</div>`;

function Chances({ title, chances }) {
  const rows = chances.map(([name, value]) => [name, name, percent(value), html`<meter value=${value} aria-hidden="true" />`]);
  return html`<${Part} title=${title}>${rows.length ? html`<${Table} label=${title} headings=${["Name", "Score", ""]} rows=${rows} />` : "Nothing here has a name."}<//>`;
}

export function Why({ story, thing }) {
  const key = [story.frame_id, thing?.id, (thing ?? story).label];
  const live = useLive(() => get(`page/frames/${story.frame_id}/reasons`, { thing_id: thing?.id }), key, { once: true });
  if (thing?.verified && live.error?.status === 422) return html`<section><h2>Why</h2><p>A person gave it this name, so it is certain.</p></section>`;
  return html`
    <section>
      <h2>Why</h2>
      <${Loaded} live=${live}>${(reasons) => reasons.trap
        ? html`<${OnTrap} ...${reasons.trap} />`
        : html`<${ByCorpus} reasons=${reasons} story=${story} thing=${thing} />`}<//>
    </section>
  `;
}

/** How the name and the confidence that are shown follow from the tables. */
function summary({ label, raw_label: raw, confidence, verified }, isThing, lesson, candidates) {
  if (verified) return "A person gave it this name, so it is certain. The tables show what the models say by themselves.";
  if (lesson) return `It matches the lesson “${lesson[0]}” at ${percent(lesson[1])}, which outranks the candidates.`;
  if (!label) return "No candidate is likely enough to be its label.";
  const name = raw !== label ? `The models first said ${raw ? `“${raw}”` : "nothing"}, and the memory or an edit made that “${label}”.`
    : candidates[0]?.[0] === label ? `“${label}” is the likeliest candidate.`
    : `“${label}” is not the first candidate: a name also gets the scores of its narrower kinds${isThing ? ", and the detector has a say" : ""}.`;
  const meaning = isThing ? "the chance that the box is right as well as the name" : "its score together with those of its narrower kinds";
  return `${name} Its confidence of ${percent(confidence)} is ${meaning}.`;
}

function ByCorpus({ reasons: { corpus_version: version, captions, candidates, lesson, classes, is_detected }, story, thing }) {
  const superpixels = (count) => url(`page/frames/${story.frame_id}/superpixels`, { count });
  return html`
    <p>${summary(thing ?? story, Boolean(thing), lesson, candidates)}</p>
    ${version !== story.corpus_version && html`<p>This is by version ${version} of the corpus. The frame was named by version ${story.corpus_version}.</p>`}
    <div class="columns">
      <${Chances} title="Candidates" chances=${candidates} />
      <${Part} title="Retrieved captions">
        <${Table} label="Retrieved captions" headings=${["Caption", "Cosine"]} rows=${captions.map(([text, cosine], place) => [place, text, cosine.toFixed(3)])} />
      <//>
      ${classes.length > 0 && html`<${Chances} title=${is_detected ? "The detector's classes" : "The proposer's classes"} chances=${classes} />`}
      ${!thing && html`
        <${Part} title="Superpixels">
          <div class="pair">${[10, 25].map((count) => html`<${Picture} path=${superpixels(count)} alt=${`About ${count} superpixels`} />`)}</div>
        <//>
      `}
    </div>
  `;
}

function OnTrap({ objectness, human, foreground_score, species }) {
  return html`
    <p>This is what the picture says alone. Its label also takes in the background, and the rest of its visit.</p>
    <div class="columns">
      <${Facts} named=${{
        "Something is there": percent(objectness),
        "It is a person or a vehicle": percent(human),
        "Unlike its background by": foreground_score === null ? "There was no background" : foreground_score.toFixed(1),
      }} />
      <${Chances} title="If it is an animal" chances=${species} />
    </div>
  `;
}
