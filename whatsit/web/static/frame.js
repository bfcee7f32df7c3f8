// One frame, and why it has its name.

import { ask, button, el, field, fill, link, notify, table } from "./dom.js";
import { count, percent, when } from "./format.js";
import { get, picture, post } from "./server.js";
import { teachFromFrames } from "./teaching.js";

const EDGES = ["Left", "Top", "Right", "Bottom"];

export async function frame(query) {
  const id = Number(query.id);
  const story = await get(`page/frames/${id}`);
  const image = picture(`v1/frames/${id}/image`, {}, story.caption ?? "The frame");
  image.append(...story.things.map(outline));
  const { boxFields, chosenBox } = boxEditor(image, story.box);
  const summary = el("div");

  function describe(story) {
    const sure = story.confidence > 0 && !story.is_corrected && el("small", {}, percent(story.confidence));
    const place = [story.path, story.offset_s !== null && `at ${story.offset_s.toFixed(1)} s`];
    const others = story.things.length > 0 ? story.things : story.also;
    const also = others.map(({ label, confidence }) => `${label} (${percent(confidence)})`);
    fill(
      summary,
      el("h1", {}, story.label ?? "No label", sure),
      el("p", { className: "caption" }, story.caption),
      facts({
        Source: link("sightings", { source: story.source }, story.source),
        Captured: when(story.captured_at),
        File: place.filter(Boolean).join(" "),
        "Things in it": also.join(", "),
        Metadata: Object.keys(story.metadata).length > 0 && JSON.stringify(story.metadata),
        Memory: memory(story),
      }),
    );
  }

  function correct() {
    const about = "Later frames that are much like this one get the label too. So does a camera trap's whole visit.";
    ask({ title: "Correct this frame", about, name: "Label", verb: "Correct" }, async (label) => {
      const { label: shown, frames } = await post("page/correct", { frame_id: id, label });
      describe(await get(`page/frames/${id}`));
      notify(`${frames > 1 ? `This visit of ${frames} pictures` : "This frame"} is now ${shown}. It can be undone under Labels.`);
    });
  }

  describe(story);
  const step = (name, text) =>
    story[name] && Object.assign(link("frame", { id: story[name] }, text), { id: name });
  const actions = el(
    "div",
    { className: "row" },
    button("Correct", correct, { className: "primary" }),
    button("Teach from this", () => teachFromFrames([{ frame_id: id, box: chosenBox() }])),
    link("sightings", { like: id }, "Find similar"),
  );
  const steps = el("div", { className: "row" }, step("earlier", "← Earlier"), step("later", "Later →"));
  const side = el("div", { className: "stack" }, summary, actions, boxFields, steps);
  return [el("section", { className: "frame" }, image, side), why(id, story)];
}

function outline({ label, box: [left, top, right, bottom] }) {
  const drawn = el("div", { className: "thing" }, el("span", {}, label));
  drawn.style.inset = [top, 1 - right, 1 - bottom, left].map((edge) => `${100 * edge}%`).join(" ");
  return drawn;
}

function facts(named) {
  const known = Object.entries(named).filter(([, value]) => value);
  return el("dl", {}, known.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

function memory({ raw_label: raw, arrival_label: arrival, label, is_corrected, frames_alike }) {
  const name = (label) => (label ? `“${label}”` : "no label");
  const alike = frames_alike > 1 ? ` It is remembered with ${count(frames_alike - 1, "other frame")}.` : "";
  if (arrival === "empty" && label === arrival) return "Not asked: the picture shows only its background.";
  const onArrival =
    raw === arrival ? "Changed nothing." : `Changed ${name(raw)} to ${name(arrival)}.`;
  const cause = is_corrected ? "A person corrected it" : "A rename, a burst or a relabel changed it";
  return onArrival + alike + (is_corrected || label !== arrival ? ` ${cause} to ${name(label)}.` : "");
}

/** A box over the image, which can be dragged with a mouse or a pen, or typed. */
function boxEditor(image, initial) {
  const outline = el("div", { className: "box" });
  const inputs = EDGES.map(() => el("input", { type: "number", min: 0, max: 100, oninput: draw }));
  const chosenBox = () =>
    inputs.every(({ value }) => value !== "") ? inputs.map(({ value }) => value / 100) : null;

  function draw() {
    const [left, top, right, bottom] = chosenBox() ?? [];
    outline.hidden = !(left < right && top < bottom);
    outline.style.inset = [top, 1 - right, 1 - bottom, left].map(percent).join(" ");
  }

  function set(box) {
    inputs.forEach((input, edge) => (input.value = box ? Math.round(100 * box[edge]) : ""));
    draw();
  }

  function at({ clientX, clientY }) {
    const { x, y, width, height } = image.getBoundingClientRect();
    return [(clientX - x) / width, (clientY - y) / height].map((n) => Math.min(1, Math.max(0, n)));
  }

  image.onpointerdown = (down) => {
    if (down.pointerType === "touch") return; // A finger scrolls.
    const [x0, y0] = at(down);
    image.setPointerCapture(down.pointerId);
    image.onpointermove = (move) => {
      const [x, y] = at(move);
      set([Math.min(x, x0), Math.min(y, y0), Math.max(x, x0), Math.max(y, y0)]);
    };
  };
  image.onpointerup = () => (image.onpointermove = null);
  image.append(outline);
  set(initial);
  const legend = el("legend", {}, "Box, in % of the image. Drag one to teach a small thing.");
  const fields = inputs.map((input, edge) => field(EDGES[edge], input));
  return { chosenBox, boxFields: el("fieldset", {}, legend, fields) };
}

function why(id, story) {
  const part = (title, ...content) => el("div", {}, el("h3", {}, title), ...content);
  const [note, scores] = [el("p", {}, "Working it out…"), el("div", { className: "columns" })];
  const superpixels = [10, 25].map((count) =>
    picture(`page/frames/${id}/superpixels`, { count }, `About ${count} superpixels`),
  );
  get(`page/frames/${id}/reasons`).then(
    ({ corpus_version: version, captions, candidates }) => {
      const isOld = version !== story.corpus_version;
      fill(note, isOld && `This is by version ${version} of the corpus. The frame was named by version ${story.corpus_version}.`);
      const bars = candidates.map(([name, value]) => [name, percent(value), el("meter", { value })]);
      fill(
        scores,
        part("Retrieved captions", table(["Caption", "Cosine"], captions.map(([c, s]) => [c, s.toFixed(3)]))),
        part("Candidates", bars.length ? table(["Name", "Score", ""], bars) : "Nothing here has a name."),
        part("Superpixels", el("div", { className: "pair" }, superpixels)),
      );
    },
    (error) => fill(note, error.message),
  );
  return el("section", {}, el("h2", {}, "Why"), note, scores);
}
