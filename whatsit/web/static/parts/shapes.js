// Zones and lines: shown on a picture, and drawn with a mouse, a finger or the keys.

import { percent } from "../format.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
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

/** It covers the picture. A press adds a point, or takes hold of one that is there. */
export function ShapeEditor({ shape, onChange }) {
  const { kind, points } = shape;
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

  function moveCursor(point) {
    setCursor(point);
    if (points[held.current]) onChange(points.with(held.current, rounded(point)));
  }

  function press(event) {
    const point = pointerIn(event);
    const near = points.findIndex((each) => isNear(each, point));
    held.current = near < 0 ? add(point) : near;
    surface.current.setPointerCapture(event.pointerId);
    isStretching.current = kind === "line" && points.length === 0;
  }

  function drag(event) {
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
    else if ([" ", "Enter"].includes(event.key)) points[held.current] ? (held.current = -1) : add(cursor);
    else if (event.key === "Backspace") onChange(points.slice(0, -1));
    else return;
    event.preventDefault();
  }

  return html`
    <div ref=${surface} class="surface" tabindex="0" role="application" aria-label="Drawing surface" aria-describedby="how"
      onPointerDown=${press} onPointerMove=${drag} onlostpointercapture=${() => (held.current = -1)} onKeyDown=${type}>
      <${Shape} kind=${kind} points=${points} />
      ${points.map((point) => html`<i class="corner" style=${placedAt(point)} />`)}
      <span class="tag cursor" style=${placedAt(cursor)} aria-live="polite">${cursor.map(percent).join(", ")}</span>
    </div>
  `;
}
