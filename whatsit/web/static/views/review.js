// Going through a camera trap's card by keyboard: a visit at a time, the least sure first.

import { count, percent, whenShot } from "../format.js";
import { Loaded, PROMPTLY, Session, useLive } from "../live.js";
import { Button, Empty, notify } from "../parts/controls.js";
import { Picture, Things, frameImage } from "../parts/pictures.js";
import { html, useContext, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { Link, useKept } from "../routes.js";
import { download, get, send } from "../server.js";
import { Correction, Decided } from "./decided.js";

const STRIP = 8; // Thumbnails at once.
const decided = new Map(); // By source: what can be undone, until the page is reloaded.

export function Review({ route: { query, kept, entry } }) {
  if (query.source && query.decided) return html`<${Decided} key=${entry} source=${query.source} kept=${kept} />`;
  if (query.source) return html`<${Queue} key=${entry} source=${query.source} kept=${kept} />`;
  return html`<${Cards} />`;
}

/** A new card goes last, so that no row moves. */
function Cards() {
  const listed = useRef(new Set()).current;
  const live = useLive(() => get("page/cards", {}, PROMPTLY), []);
  live.data?.forEach((source) => listed.add(source));
  const item = (source) => html`<li key=${source}><${Link} to="review" query=${{ source }}>${source}<//></li>`;
  return html`
    <h1>Review</h1>
    <${Loaded} live=${live}>${(sources) => sources.length
      ? html`<p>Choose a camera trap.</p><ul class="list">${[...listed].map(item)}</ul>`
      : html`<${Empty} title="No card has been read"><pre>whatsit ingest CARD --camera-trap</pre><//>`}<//>
  `;
}

/**
 * It loads only after a decision, so the visit never changes under the reviewer's hand. Nothing can
 * be decided until the visit's picture is on the screen.
 */
function Queue({ source, kept }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [offset, setOffset] = useKept(kept, "offset", 0); // The visits that were skipped on earlier pages.
  const live = useLive(() => get("page/review", { source, offset }), [source, offset], { once: true });
  if (!decided.has(source)) decided.set(source, []);
  const decisions = decided.get(source);
  const [skipped, setSkipped] = useKept(kept, "skipped", []);
  const [restored, setRestored] = useState(); // The visit whose decision was just undone.
  const [seenPath, setSeenPath] = useState();
  const [corrected, setCorrected] = useState(); // The visit that the dialog was opened on.
  const lost = useRef(); // The visit whose decision got no answer.
  const [pending, setPending] = useState(0);
  const [holder, last] = [useRef(), useRef(Promise.resolve())];
  const visits = (!live.error && live.data?.visits) || [];
  const visit = restored ?? visits.find((each) => !skipped.includes(each.frame_ids[0])) ?? visits[0];
  const isReady = !pending && visit?.frame_ids.some((id) => frameImage(id) === seenPath);

  function inTurn(act) {
    setPending((count) => count + 1);
    const acting = last.current.then(act).finally(() => setPending((count) => count - 1));
    last.current = acting.catch(() => {});
    return acting;
  }

  useEffect(() => void (live.data?.visits.length === 0 && setOffset(0)), [live.data]);

  function decide(visit, label, count) {
    return inTurn(async () => {
      let outcome = `Verified as ${label}.`;
      try {
        decisions.push({ visit, edit: await send("page/verify", { frame_ids: visit.frame_ids, label, count }) });
      } catch (error) {
        if (error.isPassing) lost.current = visit;
        if (error.status !== 409) throw error;
        // It is decided, by the try that was lost or by someone else, so the queue moves on.
        if (lost.current === visit) decisions.push({ visit });
        outcome = lost.current === visit ? "Your first try was saved." : "Someone else has verified this visit. It is under Past decisions.";
      }
      await live.refresh();
      setRestored();
      notify(outcome);
    });
  }

  const undo = () => inTurn(async () => {
    if (!decisions.length) return;
    const { edit, visit } = decisions.at(-1);
    if (!edit) return decisions.pop(), notify("That decision cannot be undone from here. Change it under Past decisions.");
    const description = await send("page/undo", { edit_id: edit }).catch((error) => {
      if (!error.isPassing) decisions.pop(); // It was undone elsewhere, and must not block the rest.
      throw error;
    });
    notify(`Undone: ${description}.`);
    decisions.pop();
    await live.refresh();
    setRestored(visit);
  });

  /** After the last of a page comes the next page, and after the last page the first. */
  function skip() {
    const all = [...skipped, visit.frame_ids[0]];
    const isLast = visits.every((each) => all.includes(each.frame_ids[0]));
    setSkipped(isLast ? [] : all);
    if (isLast) setOffset(offset + visits.length < live.data.left ? offset + visits.length : 0);
    setRestored();
  }

  useLayoutEffect(() => {
    function press(event) {
      const { key, repeat, ctrlKey, metaKey, altKey, target } = event;
      if (ctrlKey || metaKey || altKey || target.closest("dialog, input") || (repeat && key.length === 1)) return;
      const button = holder.current.querySelector(`[aria-keyshortcuts="${CSS.escape(key.length === 1 ? key.toLowerCase() : key)}"]`);
      if (button) event.preventDefault(), button.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  const keyed = (key, text, act, more) => html`<${Button} act=${act} aria-keyshortcuts=${key} ...${more}>${text} <kbd aria-hidden="true">${key}</kbd><//>`;
  const actions = html`
    <div class="row">
      ${visit && mayEdit && [
        keyed("a", "Accept", () => decide(visit, visit.label), { class: "primary", isOff: !isReady || !visit.label }),
        keyed("c", "Correct", () => setCorrected(visit), { isOff: !isReady }),
        keyed("e", "Empty", () => decide(visit, "empty"), { isOff: !isReady }),
      ]}
      ${visit && keyed("s", "Skip", skip, { isOff: pending > 0 })}
      ${mayEdit && keyed("u", "Undo", undo, { isOff: !decisions.length && !pending })}
    </div>
  `;
  return html`
    <section ref=${holder} tabindex="-1">
      <h1>Review<small>${source}</small></h1>
      <${Loaded} live=${live}>${({ left, pictures, pictures_left }) => html`
        <div class="row">
          <progress max=${pictures} value=${pictures - pictures_left} aria-label="Pictures verified" />
          <span>${count(left, "visit")} left, with ${pictures_left.toLocaleString()} of ${count(pictures, "picture")}</span>
          <${Link} to="review" query=${{ source, decided: 1 }}>Past decisions<//>
        </div>
        ${visit && html`<${Visit} visit=${visit} onShown=${setSeenPath}>${actions}<//>`}
        ${!visit && left === 0 && html`<${Empty} title="Every visit is verified">${actions}<//>`}
        <${Exports} source=${source} />
      `}<//>
      ${corrected && html`<${Correction} visit=${corrected} options=${live.data?.labels} decide=${decide} onClose=${() => setCorrected()} />`}
    </section>
  `;
}

function Visit({ visit, onShown, children }) {
  const { frame_ids: ids, label, confidence, category, count: animals, captured_at, withheld } = visit;
  const [looked, setLooked] = useState({});
  const place = looked.visit === visit ? looked.place : 0;
  const go = (place) => setLooked({ visit, place: (place + ids.length) % ids.length });
  const { data } = useLive(() => get(`v1/frames/${ids[place]}`, {}, PROMPTLY), ids[place], { once: true });
  const first = place - (place % STRIP);
  return html`
    <div class="split review">
      <${Picture} path=${frameImage(ids[place])} alt=${`Picture ${place + 1} of the visit`} class="picture stage" onShown=${onShown}>
        <${Things} things=${data?.things ?? []} />
      <//>
      <div class="stack">
        <h2 aria-live="polite">${label ?? "No label"}${category === "animal" && animals > 1 && ` × ${animals}`}<small>${percent(confidence ?? 0)}</small></h2>
        <p>${whenShot(captured_at, visit)} · <${Link} to="frame" query=${{ id: ids[place] }}>picture ${place + 1} of ${ids.length}<//></p>
        ${withheld > 0 && html`<p>A person or a vehicle is boxed in ${count(withheld, "picture")} of this visit, which Camtrap DP withholds. If nobody is there, open the picture and correct that box to the animal.</p>`}
        ${children}
        ${ids.length > 1 && html`
          <div class="row">
            <button aria-keyshortcuts="ArrowLeft" onClick=${() => go(place - 1)}>Previous <kbd aria-hidden="true">←</kbd></button>
            <button aria-keyshortcuts="ArrowRight" onClick=${() => go(place + 1)}>Next <kbd aria-hidden="true">→</kbd></button>
          </div>
          <ul class="thumbnails">
            ${ids.slice(first, first + STRIP).map((id, row) => html`
              <li key=${id}>
                <button aria-label=${`Picture ${first + row + 1}`} aria-pressed=${first + row === place} onClick=${() => go(first + row)}>
                  <${Picture} path=${frameImage(id, 160)} isLazy />
                </button>
              </li>
            `)}
          </ul>
        `}
      </div>
    </div>
  `;
}

function Exports({ source }) {
  const save = (form, ending) => () => download("page/export", { source, form }, `${source}-${form}.${ending}`);
  return html`
    <h2>Export</h2>
    <div class="row">
      <${Button} act=${save("visits", "csv")}>Visits, as CSV<//>
      <${Button} act=${save("megadetector", "json")}>MegaDetector's JSON, for Timelapse<//>
    </div>
    <p class="quiet">A Camtrap DP package needs your sites and your project's details: run “whatsit export camtrap-dp FOLDER”.</p>
  `;
}
