// A box on a picture, dragged or typed. The four fields are its only state.

import { inset } from "../format.js";
import { html, useRef, useState } from "../preact.js";
import { Refusal } from "../server.js";
import { Button, Dialog, Field, NameField } from "./controls.js";
import { Picture, pointerIn } from "./pictures.js";

const EDGES = ["Left", "Top", "Right", "Bottom"];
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

export function BoxEditor({ path, fields, onChange, isRequired }) {
  const start = useRef();
  const { box, problem } = boxOf(fields);
  const dragging = {
    onPointerDown(event) {
      start.current = pointerIn(event);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!start.current) return;
      const [[x0, y0], [x, y]] = [start.current, pointerIn(event)];
      const dragged = fieldsOf([Math.min(x, x0), Math.min(y, y0), Math.max(x, x0), Math.max(y, y0)]);
      if (boxOf(dragged).box) onChange(dragged);
    },
    onlostpointercapture: () => (start.current = null),
  };
  const typed = (edge) => ({ target }) => onChange(fields.with(edge, target.value));
  return html`
    <${Picture} path=${path} alt="The frame" class="picture stage drawing" ...${dragging}>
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
export function BoxDialog({ path, thing, options, act, onClose }) {
  const [fields, setFields] = useState(fieldsOf(thing?.box));
  const [label, setLabel] = useState("");
  function save() {
    const { box, problem = "Drag a box round it, or type its edges." } = boxOf(fields);
    if (!box) throw new Refusal(problem, 422);
    return act(box, label.trim());
  }
  return html`
    <${Dialog} title=${thing ? `Move this ${thing.label}'s box` : "Add a box"} verb=${thing ? "Move" : "Add"} act=${save} onClose=${onClose} isWide>
      <${BoxEditor} path=${path} fields=${fields} onChange=${setFields} isRequired />
      ${!thing && html`<${NameField} name="Label" value=${label} onChange=${setLabel} options=${options} />`}
    <//>
  `;
}
