// One track: its frames in turn, and its path.

import { count, duration, secondsBetween, when } from "../format.js";
import { Loaded, PROMPTLY, useLive } from "../live.js";
import { Facts, Field } from "../parts/controls.js";
import { Outline, Picture, Things, fetchPicture, frameImage } from "../parts/pictures.js";
import { html, useEffect } from "../preact.js";
import { Link, amend, useKept } from "../routes.js";
import { get } from "../server.js";

const SIDE = 960;
const MAX_PAUSE_S = 1; // A thing that stands still may have minutes between its frames.

export function Track({ route: { query, kept, entry } }) {
  const trackOf = (id) => get(`page/tracks/${Number(id)}`, {}, PROMPTLY);

  /** A late frame may give a track another id. It is then found again by one of its things. */
  async function load() {
    const { id, thing } = kept.followed ?? query;
    const track = await trackOf(id).catch(async (error) => {
      const now = error.status === 404 && thing && (await get(`v1/things/${Number(thing)}`, {}, PROMPTLY)).track_id;
      return now ? trackOf(now) : Promise.reject(error);
    });
    kept.followed = { id: track.track_id, thing: track.best_thing_id ?? thing };
    if (history.state?.entry === entry) amend("track", kept.followed);
    return track;
  }
  const live = useLive(load, entry);
  return html`<${Loaded} live=${live}>${(track) => html`<${Player} key=${entry} track=${track} kept=${kept} />`}<//>`;
}

const feetOf = ({ box: [left, , right, bottom] }) => [(left + right) / 2, bottom];

function Player({ track: { label, source, things, frames, first_seen: first, last_seen: last, ended }, kept }) {
  const [wanted, setPlace] = useKept(kept, "place", 0);
  const [isPlaying, setPlaying] = useKept(kept, "isPlaying", !matchMedia("(prefers-reduced-motion)").matches);
  const place = Math.min(wanted, things.length - 1);
  const [thing, next] = [things[place], things[place + 1]];

  useEffect(() => {
    if (!isPlaying) return;
    if (!next) return setPlaying(false);
    let isWanted = true;
    const pause = Math.min(MAX_PAUSE_S, secondsBetween(thing.captured_at, next.captured_at));
    const due = new Promise((resolve) => setTimeout(resolve, 1000 * pause));
    const loaded = fetchPicture(frameImage(next.frame_id, SIDE), { isUrgent: true });
    Promise.allSettled([due, loaded]).then(() => isWanted && setPlace(place + 1));
    return () => (isWanted = false);
  }, [isPlaying, place]);

  function toggle() {
    if (!isPlaying && !next) setPlace(0);
    setPlaying(!isPlaying);
  }

  const seek = ({ target }) => (setPlaying(false), setPlace(Number(target.value)));
  return html`
    <section class="split">
      ${thing ? html`
        <${Picture} path=${frameImage(thing.frame_id, SIDE)} alt=${`Frame ${place + 1} of the track`} class="picture stage">
          <${Outline} points=${things.map(feetOf)} kind="path ahead" />
          <${Outline} points=${things.slice(0, place + 1).map(feetOf)} kind="path" />
          <${Things} things=${[{ ...thing, label }]} />
        <//>
      ` : html`<div class="picture"><p>Its frames have expired</p></div>`}
      <div class="stack">
        <h1>${label}</h1>
        <${Facts} named=${{
          Source: html`<${Link} to="source" query=${{ source }}>${source}<//>`,
          "First seen": when(first),
          Stayed: `${duration(secondsBetween(first, last))}${ended ? "" : " so far"}`,
          Frames: `${frames.toLocaleString()}${things.length < frames ? `, of which ${things.length} can be played` : ""}`,
        }} />
        ${thing && html`
          <${Field} name=${`${place + 1} of ${count(things.length, "frame")}, ${when(thing.captured_at)}`}>
            <input type="range" max=${things.length - 1} value=${place} onInput=${seek} />
          <//>
          <div class="row">
            <button class="primary" onClick=${toggle}>${isPlaying ? "Pause" : "Play"}</button>
            <${Link} to="frame" query=${{ id: thing.frame_id, thing: thing.id }}>Open this frame<//>
          </div>
        `}
      </div>
    </section>
  `;
}
