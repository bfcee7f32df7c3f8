// A box on a picture, dragged or typed. The four fields are its only state.

import { inset } from "../format.js";
import { html, useRef, useState } from "../preact.js";
import { Refusal } from "../server.js";
import { Button, Dialog, Field, NameField } from "./controls.js";
import { Picture, Things, pointerIn } from "./pictures.js";

const EDGES = ["Left", "Top", "Right", "Bottom"];
const GRIP = 0.03; // Of the picture, round a corner.
const MIN_SIDE = 1; // Per cent of the picture. A smaller drag is a slip.

export const fieldsOf = (box) => EDGES.map((_, edge) => (box ? String(Math.round(1000 * box[edge]) / 10) : ""));

/** Return a `box`, which is null for the whole picture, or else a `problem`. */
export function boxOf(fields) {
  if (fields.every((each) => each === "")) return { box: null };
  if (fields.includes("")) return { problem: "Fill in all four edges, or none." };
  const [left, top, right, bottom] = fields.map(Number);
  if (Math.min(left, top) < 0 || Math.max(right, bottom) > 100) return { problem: "Each edge is from 0 to 100." };
  if (Math.min(right - left, bottom - top) < MIN_SIDE) return { problem: "The box must be at least 1% wide and high." };
  return { box: fields.map((each) => each / 100) };
}

/** A corner is dragged about the opposite one, and the inside carries the whole box. */
function gripOf(box, [x, y]) {
  const [left, top, right, bottom] = box;
  const opposite = (at, low, high) => {
    const reach = Math.min(GRIP, (high - low) / 4);
    return at > low - GRIP && at < low + reach ? high : at < high + GRIP && at > high - reach ? low : null;
  };
  const anchor = [opposite(x, left, right), opposite(y, top, bottom)];
  if (!anchor.includes(null)) return { anchor };
  return x > left && x < right && y > top && y < bottom && { box, from: [x, y] };
}

function draggedTo({ anchor, box, from }, point) {
  if (anchor) return [Math.min, Math.max].flatMap((pick) => point.map((each, axis) => pick(each, anchor[axis])));
  const shift = point.map((each, axis) => Math.min(1 - box[axis + 2], Math.max(-box[axis], each - from[axis])));
  return box.map((edge, side) => edge + shift[side % 2]);
}

export function BoxEditor({ path, fields, onChange, isRequired, others = [] }) {
  const start = useRef();
  const { box, problem } = boxOf(fields);
  const dragging = {
    onPointerDown(event) {
      const point = pointerIn(event);
      start.current = (isRequired && box && gripOf(box, point)) || { anchor: point };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!start.current) return;
      const dragged = fieldsOf(draggedTo(start.current, pointerIn(event)));
      if (boxOf(dragged).box) onChange(dragged);
    },
    onlostpointercapture: () => (start.current = null),
  };
  const typed = (edge) => ({ target }) => onChange(fields.with(edge, target.value));
  return html`
    <${Picture} path=${path} alt="The frame" class="picture stage drawing ${isRequired ? "large" : ""}" ...${dragging}>
      <${Things} things=${others} />
      ${box && html`<div class="box" style=${inset(box)} />`}
    <//>
    <fieldset>
      <legend class=${problem && "problem"}>
        ${problem ?? `${isRequired ? "" : box ? "What is in the box is taught. " : "The whole picture is taught. "}Drag a box, or type its edges in %:`}
      </legend>
      ${EDGES.map((name, edge) => html`<${Field} name=${name}><input type="number" step="any" value=${fields[edge]} onInput=${typed(edge)} /><//>`)}
    </fieldset>
    ${!isRequired && html`<${Button} isOff=${box === null} act=${() => onChange(fieldsOf(null))}>Use the whole picture<//>`}
  `;
}

/** With a `thing` it asks for a better box, and otherwise for a new box and its label. */
export function BoxDialog({ path, things, thing, options, act, onClose }) {
  const [fields, setFields] = useState(fieldsOf(thing?.box));
  const [label, setLabel] = useState("");
  function save() {
    const { box, problem = "Drag a box round it, or type its edges." } = boxOf(fields);
    if (!box) throw new Refusal(problem, 422);
    return act(box, label.trim());
  }
  return html`
    <${Dialog} title=${thing ? `Move this ${thing.label}'s box` : "Add a box"} verb=${thing ? "Move" : "Add"} act=${save} onClose=${onClose} isWide>
      <${BoxEditor} path=${path} fields=${fields} onChange=${setFields} isRequired others=${things.filter((each) => each !== thing)} />
      ${!thing && html`<${NameField} name="Label" value=${label} onChange=${setLabel} options=${options} />`}
    <//>
  `;
}
