// Pictures and the boxes on them. An `img` cannot send a token, so its bytes are fetched for it.

import { inset } from "../format.js";
import { POLL_MS, PROMPTLY } from "../live.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { call, url } from "../server.js";

const MAX_KEPT = 400;
const ROOM_FOR_A_NAME = 0.07; // Of the picture's height, above a box.
const kept = new Map(); // From a path to the promise of its object URL.
// A browser has six connections to a server, and the polls need some.
const lanes = [0, 1, 2].map(() => Promise.resolve());

export const frameImage = (id, side) => url(`v1/frames/${id}/image`, { side });
export const thingImage = (id, side) => url(`v1/things/${id}/image`, { side });

export function fetchPicture(path, { isUrgent } = {}) {
  if (!kept.has(path)) {
    const load = () => call(path, { asBlob: true, ...PROMPTLY }).then(URL.createObjectURL);
    const loading = isUrgent ? load() : lanes.shift().then(load);
    const ended = loading.catch(() => kept.delete(path));
    if (!isUrgent) lanes.push(ended);
    kept.set(path, loading);
  }
  for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) {
    kept.get(old).then(URL.revokeObjectURL, () => {});
    kept.delete(old);
  }
  return kept.get(path);
}

/**
 * It shows the picture before, with that one's `children`, until the next has come. One that is
 * `isLazy` waits until it is nearly in view. What is `fixed` lies over every picture.
 */
export function Picture({ path, alt = "", isLazy, fixed, onShown, children, ...more }) {
  const [shown, setShown] = useState({});
  const [holder, overlay] = [useRef(), useRef()];
  useEffect(() => {
    let isWanted = true;
    const settle = (outcome) => isWanted && setShown({ path, ...outcome });
    const load = () =>
      isWanted &&
      fetchPicture(path, { isUrgent: !isLazy }).then(
        (src) => settle({ src }),
        (error) => {
          settle({ problem: error.message });
          if (error.isPassing) setTimeout(load, POLL_MS);
        },
      );
    const near = ([{ isIntersecting }]) => isIntersecting && (watcher.disconnect(), load());
    const watcher = new IntersectionObserver(near, { rootMargin: "600px" });
    isLazy ? watcher.observe(holder.current) : load();
    return () => {
      isWanted = false;
      watcher.disconnect();
    };
  }, [path]);

  useEffect(() => void onShown?.(shown.src && shown.path), [shown]);

  const measure = ({ target }) => holder.current?.style.setProperty("--ratio", target.naturalWidth / target.naturalHeight);
  if (shown.path === path) overlay.current = children;
  return html`
    <div ref=${holder} class="picture" aria-busy=${shown.path !== path} ...${more}>
      ${shown.src ? html`<img src=${shown.src} alt=${alt} draggable=${false} onLoad=${measure} />${overlay.current}` : html`<p>${shown.problem}</p>`}
      ${fixed}
    </div>
  `;
}

const area = ({ box: [left, top, right, bottom] }) => (right - left) * (bottom - top);

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** As on a map, a name that would run into an earlier one is hidden. */
function hideOverlapping(names) {
  const shown = [];
  for (const name of names) {
    const place = name.getBoundingClientRect();
    if (!name.toggleAttribute("data-crowded", shown.some((other) => overlap(place, other)))) shown.push(place);
  }
}

/** With `onChoose` each is a button. The small lie over the large, so that all can be clicked. */
export function Things({ things, chosen, onChoose }) {
  const elements = useRef({}).current; // Each thing's name, by its id.
  useLayoutEffect(() => {
    const names = things.toSorted((a, b) => (b.id === chosen) - (a.id === chosen)).map(({ id }) => elements[id]);
    const watcher = new ResizeObserver(() => hideOverlapping(names));
    for (const name of names) watcher.observe(name.parentElement);
    return () => watcher.disconnect();
  }, [things, chosen]);
  return things.toSorted((a, b) => area(b) - area(a)).map((thing) => {
    const shared = { key: thing.id, class: `thing ${thing.kind ?? ""}`, style: inset(thing.box) };
    const name = html`<span ref=${(element) => void (element && (elements[thing.id] = element))} class="${thing.box[1] > ROOM_FOR_A_NAME ? "above" : ""} ${thing.box[0] > 2 / 3 ? "leftward" : ""}">${thing.label}</span>`;
    if (!onChoose) return html`<div ...${shared}>${name}</div>`;
    return html`<button ...${shared} aria-pressed=${thing.id === chosen} onClick=${() => onChoose(thing)}>${name}</button>`;
  });
}

/** Lines through points, which are in fractions of the picture. */
export function Outline({ points, isClosed, kind }) {
  const Tag = isClosed ? "polygon" : "polyline";
  return html`
    <svg class="outline ${kind}" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <${Tag} points=${points.join(" ")} />
    </svg>
  `;
}

export const placedAt = ([x, y]) => ({ left: `${100 * x}%`, top: `${100 * y}%` });

export const withinPicture = (point) => point.map((each) => Math.min(1, Math.max(0, each)));

export function pointerIn({ clientX, clientY, currentTarget }) {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  return withinPicture([(clientX - x) / width, (clientY - y) / height]);
}
