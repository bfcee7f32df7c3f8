// The search box and the filters. Their state is the address, so any view can be bookmarked.

import { address, el, field, fill, link } from "./dom.js";
import { wallClock } from "./format.js";

export function filterForm(query) {
  const go = (change) => (location.hash = address("sightings", { ...query, ...change }));
  const input = (name, type, value) => el("input", { id: name, type, value: value ?? "" });
  const text = Object.assign(input("text", "search", query.text), { placeholder: "red forklift" });
  const [since, until] = ["since", "until"].map((name) =>
    input(name, "datetime-local", query[name] && wallClock(query[name])),
  );
  const [source, label, kind] = ["source", "label", "kind"].map((name) =>
    el("select", { id: name, onchange: () => form.requestSubmit() }),
  );
  const form = el(
    "form",
    { className: "filters", role: "search" },
    field("Search", text),
    [field("Source", source), field("Label", label), field("Kind", kind)],
    [field("From", since), field("Until", until)],
    el("button", { id: "apply" }, "Apply"),
    Object.keys(query).length > 0 && link("sightings", {}, "Clear"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const iso = ({ value }) => value && new Date(value).toISOString();
    const names = { source: source.value, label: label.value, kind: kind.value };
    const like = text.value.trim() ? "" : query.like;
    const times = { since: iso(since), until: iso(until) };
    go({ text: text.value.trim(), like, nearest: "", ...names, ...times });
  };

  function offer(choices) {
    for (const select of [source, label, kind]) {
      if (select === document.activeElement) continue;
      const chosen = query[select.id] ?? "";
      const values = [...new Set(["", ...choices[select.id], chosen])];
      fill(select, values.map((value) => el("option", { value }, value || "Any")));
      select.value = chosen;
    }
  }
  return { form, offer };
}
