// Buttons, dialogs, tables and notices.

import { counted } from "../format.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { Refusal } from "../server.js";

const NOTICE_MS = 10_000;
let showNotice;

/** `action` is a button's text, and what it does. */
export const notify = (text, action) => showNotice({ text, action });

export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  showNotice({ text: error.message, isProblem: true });
}

export function Notice() {
  const [notice, setNotice] = useState({});
  showNotice = setNotice;
  useEffect(() => {
    const timer = !notice.action && setTimeout(() => setNotice({}), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => addEventListener("hashchange", () => setNotice({})), []);
  const [verb, act] = notice.action ?? [];
  return html`
    <div id="notice" role="status" class=${notice.isProblem && "problem"}>
      ${notice.text && html`<span>${notice.text}</span>`}
      ${act && html`<${Button} act=${act}>${verb}<//>`}
      ${notice.text && html`<${Button} act=${() => setNotice({})} aria-label="Close the notice">×<//>`}
    </div>
  `;
}

/**
 * It ignores the second click of a double-click, which may land on what has taken its place, and any
 * click while `act` is under way. It is never `disabled`, since that would cost it the focus.
 */
export function Button({ act, isOff, children, ...more }) {
  const [isBusy, setBusy] = useState(false);
  async function click({ detail }) {
    if (detail > 1 || isBusy || isOff) return;
    setBusy(true);
    await (async () => act())().catch(complain).finally(() => setBusy(false));
  }
  return html`<button type="button" aria-disabled=${isBusy || isOff} onClick=${click} ...${more}>${children}</button>`;
}

export const Field = ({ name, children }) => html`<label class="field"><span>${name}</span>${children}</label>`;

export const Choice = ({ type = "checkbox", children, ...more }) =>
  html`<label class="choice"><input type=${type} ...${more} /> ${children}</label>`;

export const Empty = ({ title, children }) => html`<div class="empty"><h2>${title}</h2>${children}</div>`;

/** Each of `rows` is its key, and then its cells. */
export function Table({ headings, rows, label }) {
  return html`
    <div class="table" tabindex="0" role="group" aria-label=${label}>
      <table>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.map(([key, ...cells]) => html`<tr key=${key}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

export function Facts({ named }) {
  const known = Object.entries(named).filter(([, value]) => value);
  return html`<dl>${known.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** What goes round a list from `usePages`. Its top row has a fixed height, so that nothing moves. */
export function Paged({ pages: { live, total, fresh, gone, hasMore, more, showFresh }, noun, children }) {
  return html`
    <div class="row tally">
      <span class="quiet">${live.data.length < total && `${live.data.length.toLocaleString()} of `}${counted(total, noun)}</span>
      ${fresh + gone.size > 0 && html`<${Button} class="primary" act=${showFresh}>${fresh ? `Show ${fresh.toLocaleString()} new` : "Refresh"}<//>`}
    </div>
    ${children}
    ${hasMore && html`<${Button} act=${more}>Show more<//>`}
  `;
}

/**
 * It stays, showing the cause, for as long as `act` fails, or if that returns false. Once something
 * is sent it cannot be cancelled. It closes when the address changes.
 */
export function Dialog({ title, verb, act, onClose, isWide, children }) {
  const dialog = useRef();
  const [{ isBusy, problem }, setState] = useState({});
  useLayoutEffect(() => {
    dialog.current.showModal();
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, []);

  async function submit(event) {
    event.preventDefault();
    if (isBusy) return;
    setState({ isBusy: true });
    try {
      if ((await act()) === false) setState({});
      else onClose();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dialog.current ? setState({ problem: error.message }) : complain(error);
    }
  }

  // A browser lets a page refuse Escape only once in a row.
  const closed = () => (isBusy ? dialog.current.showModal() : onClose());
  return html`
    <dialog ref=${dialog} aria-label=${title} class=${isWide && "wide"} onclose=${closed}>
      <form onSubmit=${submit}>
        <h2>${title}</h2>
        ${children}
        <p class="problem" role="alert">${problem}</p>
        <div class="row actions">
          <button class="primary" aria-disabled=${isBusy}>${isBusy ? "Working…" : verb}</button>
          <${Button} act=${onClose} isOff=${isBusy}>Cancel<//>
        </div>
      </form>
    </dialog>
  `;
}

export function NameField({ name, value, onChange, options = [] }) {
  return html`
    <${Field} name=${name}>
      <input required autofocus autocapitalize="none" list="options" value=${value} onInput=${(event) => onChange(event.target.value)} />
    <//>
    <datalist id="options">${options.map((option) => html`<option value=${option} />`)}</datalist>
  `;
}

/** Ask for one line of text. */
export function Ask({ about, name, options, act, ...dialog }) {
  const [text, setText] = useState("");
  return html`
    <${Dialog} ...${dialog} act=${() => act(text.trim())}>
      <p>${about}</p>
      <${NameField} name=${name} value=${text} onChange=${setText} options=${options} />
    <//>
  `;
}

/** Return the open dialog, to be rendered, and a way to open one. */
export function useDialog() {
  const [{ Kind, props }, setOpen] = useState({});
  const shown = Kind && html`<${Kind} ...${props} onClose=${() => setOpen({})} />`;
  return [shown, (Kind, props) => setOpen({ Kind, props })];
}
