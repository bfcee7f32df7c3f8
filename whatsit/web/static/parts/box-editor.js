// A box on a picture, dragged or typed. The four fields are its only state.

import { inset } from "../format.js";
import { html, useRef } from "../preact.js";
import { Button, Field } from "./controls.js";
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

export function BoxEditor({ path, fields, onChange }) {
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
        ${problem ?? (box ? "What is in the box is taught. Its edges, in %:" : "The whole picture is taught. Drag a box, or type its edges in %:")}
      </legend>
      ${EDGES.map((name, edge) => html`<${Field} name=${name}><input type="number" step="any" value=${fields[edge]} onInput=${typed(edge)} /><//>`)}
    </fieldset>
    <${Button} isOff=${box === null} act=${() => onChange(fieldsOf(null))}>Use the whole picture<//>
  `;
}
