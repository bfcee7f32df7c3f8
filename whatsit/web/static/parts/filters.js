// The search box and the filters. The form is apart from the results, so loading never touches it.

import { wallClock } from "../format.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { Link, address } from "../routes.js";
import { Field, notify } from "./controls.js";

const CHOSEN = { source: "Source", label: "Label", kind: "Kind" };
const TIMES = { day: ["Day", "date"], from: ["From", "time"], lastDay: ["To day", "date"], to: ["To", "time"] };

function fieldsOf({ text = "", source = "", label = "", kind = "", since, until }) {
  const isTime = (time) => !isNaN(new Date(time));
  const [day = "", from = ""] = isTime(since) ? wallClock(since) : [];
  const [, to = ""] = isTime(until) ? wallClock(until) : [];
  const [lastDay = ""] = isTime(until) ? wallClock(new Date(until) - 1) : [];
  const unlessMidnight = (time) => (time === "00:00" ? "" : time);
  const period = { day, from: unlessMidnight(from), lastDay: lastDay === day ? "" : lastDay, to: unlessMidnight(to) };
  return { text, source, label, kind, ...period };
}

/** A day with no time is the whole of it. */
function periodOf({ day, from, lastDay, to }) {
  const last = lastDay || day;
  const until = last && new Date(`${last}T${to || "00:00"}`);
  if (until && !to) until.setDate(until.getDate() + 1);
  return { since: day && new Date(`${day}T${from || "00:00"}`).toISOString(), until: until && until.toISOString() };
}

/** With no `choices`, it has only the period. `onAgain` is called if nothing was changed. */
export function FilterForm({ view, query, choices, cleared = {}, onAgain }) {
  const [fields, setFields] = useState(() => fieldsOf(query));
  const sent = useRef();
  const here = address(view, query);
  useLayoutEffect(() => {
    if (sent.current !== here) setFields(fieldsOf(query));
    sent.current = null;
  }, [here]);

  function apply({ text, source, label, kind, ...times }) {
    const before = fieldsOf(query);
    const period = Object.keys(TIMES).some((name) => times[name] !== before[name]) && periodOf(times);
    const search = { text: text.trim(), like: "", like_thing: "", nearest: "" };
    const next = address(view, { ...query, ...(search.text !== before.text && search), source, label, kind, ...period });
    if (period.since && period.until && period.until <= period.since) notify("The period ends before it starts.");
    else if (next === here) onAgain?.();
    else location.hash = sent.current = next;
  }

  const bound = (name) => ({ id: name, value: fields[name], onInput: ({ target }) => setFields((old) => ({ ...old, [name]: target.value })) });
  const select = ([name, title]) => html`
    <${Field} name=${title}>
      <select ...${bound(name)} onChange=${({ target }) => apply({ ...fields, [name]: target.value })}>
        ${[...new Set(["", ...choices[name], fields[name]])].map((value) => html`<option key=${value} value=${value}>${value || "Any"}</option>`)}
      </select>
    <//>
  `;
  const isTimed = fields.from || (fields.to && !fields.lastDay);
  return html`
    <form class="filters" role="search" onSubmit=${(event) => (event.preventDefault(), apply(fields))}>
      ${choices && html`
        <${Field} name="Search"><input type="search" placeholder="red forklift" ...${bound("text")} /><//>
        ${Object.entries(CHOSEN).map(select)}
      `}
      ${Object.entries(TIMES).map(([name, [title, type]]) => html`
        <${Field} name=${title}><input type=${type} max=${type === "date" && "9999-01-01"} required=${name === "day" && Boolean(isTimed)} ...${bound(name)} /><//>
      `)}
      <button>Apply</button>
      ${here !== address(view, cleared) && html`<${Link} to=${view} query=${cleared}>Clear<//>`}
    </form>
  `;
}
