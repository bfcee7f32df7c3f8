// Zones and lines: shown on a picture, and drawn with a mouse, a finger or the keys.

import { count, percent } from "../format.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { Refusal } from "../server.js";
import { Button, Field } from "./controls.js";
import { Outline, placedAt, pointerIn, withinPicture } from "./pictures.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GRIP_PX = 16;

export function Shape({ kind, name, points }) {
  const [[x0, y0] = [], [x1, y1] = []] = points;
  const length = Math.hypot(x1 - x0, y1 - y0);
  // "In" is on the right hand of someone who walks from the first point to the second.
  const inside = [(x0 + x1) / 2 - (0.05 * (y1 - y0)) / length, (y0 + y1) / 2 + (0.05 * (x1 - x0)) / length];
  return html`
    <${Outline} points=${points} isClosed=${kind === "zone"} kind=${kind} />
    ${name && points.length > 0 && html`<span class="tag ${kind}" style=${placedAt(points[0].map((each) => Math.min(0.9, each)))}>${name}</span>`}
    ${kind === "line" && length > 0 && html`<span class="tag line centred" style=${placedAt(withinPicture(inside))}>in</span>`}
  `;
}

/** It covers the picture. A press adds a point, or takes hold of a point or of the whole shape. */
export function ShapeEditor({ shape, onChange }) {
  const { kind, points, isStored } = shape;
  const carried = useRef(); // Where the whole shape was taken hold of, and its points then.
  const [cursor, setCursor] = useState([0.5, 0.5]);
  const [surface, held] = [useRef(), useRef(-1)];
  const isStretching = useRef(false); // A drag from a line's first end draws the whole of it.
  useLayoutEffect(() => surface.current.focus(), []);
  const rounded = (point) => point.map((each) => Math.round(1000 * each) / 1000);

  /** A line's third point takes the place of its second. Return the point's index. */
  function add(point) {
    const before = kind === "line" ? points.slice(0, 1) : points;
    onChange([...before, rounded(point)]);
    return before.length;
  }

  function isNear([x0, y0], [x1, y1]) {
    const { width, height } = surface.current.getBoundingClientRect();
    return Math.hypot((x1 - x0) * width, (y1 - y0) * height) < GRIP_PX;
  }

  /** A whole line is held by its middle part, and a stored zone by its inside. */
  function isOnShape([x, y]) {
    if (kind === "zone") return isStored && surface.current.querySelector("polygon").isPointInFill(new DOMPoint(x, y));
    if (points.length < 2) return false;
    const [[x0, y0], [x1, y1]] = points;
    const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2);
    return along > 0 && along < 1 && isNear([x, y], [x0 + along * (x1 - x0), y0 + along * (y1 - y0)]);
  }

  /** It stops at the picture's edge. */
  function carry(to) {
    const { from, points } = carried.current;
    const shift = to.map((each, axis) => {
      const own = points.map((point) => point[axis]);
      return Math.min(1 - Math.max(...own), Math.max(-Math.min(...own), each - from[axis]));
    });
    onChange(points.map((point) => rounded(point.map((each, axis) => each + shift[axis]))));
  }

  function release() {
    held.current = -1;
    carried.current = null;
  }

  function moveCursor(point) {
    setCursor(point);
    if (carried.current) carry(point);
    if (points[held.current]) onChange(points.with(held.current, rounded(point)));
  }

  function press(event) {
    const point = pointerIn(event);
    const near = points.findIndex((each) => isNear(each, point));
    carried.current = near < 0 && isOnShape(point) && { from: point, points };
    held.current = near < 0 && !carried.current ? add(point) : near;
    surface.current.setPointerCapture(event.pointerId);
    isStretching.current = kind === "line" && points.length === 0;
  }

  function drag(event) {
    if (carried.current && event.buttons) return carry(pointerIn(event));
    if (!points[held.current] || !event.buttons) return;
    const point = pointerIn(event);
    if (!isStretching.current) return onChange(points.with(held.current, rounded(point)));
    if (isNear(point, points[0])) return;
    isStretching.current = false;
    held.current = add(point);
  }

  function type(event) {
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 0.1 : 0.01];
    if (arrow) moveCursor(withinPicture(cursor.map((each, axis) => each + stride * arrow[axis])));
    else if (event.key === "n" && points.length) setCursor(points[(held.current = (held.current + 1) % points.length)]);
    else if (event.key === "w" && points.length) release(), (carried.current = { from: cursor, points });
    else if ([" ", "Enter"].includes(event.key)) points[held.current] || carried.current ? release() : add(cursor);
    else if (event.key === "Backspace") onChange(points.slice(0, -1));
    else return;
    event.preventDefault();
  }

  return html`
    <div ref=${surface} class="surface" tabindex="0" role="application" aria-label="Drawing surface" aria-describedby="how"
      onPointerDown=${press} onPointerMove=${drag} onlostpointercapture=${release} onKeyDown=${type}>
      <${Shape} kind=${kind} points=${points} />
      ${points.map((point) => html`<i class="corner" style=${placedAt(point)} />`)}
      <span class="tag cursor" style=${placedAt(cursor)} aria-live="polite">${cursor.map(percent).join(", ")}</span>
    </div>
  `;
}

/** The form beside a `ShapeEditor`. */
export function Drawing({ draft: { kind, name, points, isStored }, change, save, cancel, children }) {
  function checked() {
    const least = kind === "zone" ? 3 : 2;
    if (points.length < least) throw new Refusal(`A ${kind} needs ${least} points.`, 422);
    if (!name.trim()) throw new Refusal(`Give the ${kind} a name.`, 422);
    return save();
  }
  const submit = (event) => (event.preventDefault(), event.currentTarget.querySelector(".primary").click());
  return html`
    <form class="stack" onSubmit=${submit}>
      <h2>${isStored ? `Move ${name}` : `Draw a ${kind}`}</h2>
      <p id="how">
        Click or tap ${kind === "zone" ? "each corner in turn" : "its two ends"}, and drag a point or the whole shape to move it.
        With the keyboard, the arrows move the cursor (further with Shift), Space adds a point, and Backspace takes one away.
        N takes hold of the next point and W of the whole shape, and Space lets go.
      </p>
      ${children}
      <p aria-live="polite">${count(points.length, "point")} so far.</p>
      ${!isStored && html`<${Field} name="Name"><input value=${name} onInput=${({ target }) => change({ name: target.value })} /><//>`}
      <div class="row">
        <${Button} class="primary" act=${checked}>Save<//>
        <${Button} act=${() => change({ points: points.slice(0, -1) })} isOff=${!points.length}>Take a point away<//>
        <${Button} act=${cancel}>Cancel<//>
      </div>
    </form>
  `;
}
