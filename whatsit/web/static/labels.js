// The labels in use: rename, merge, teach and undo.

import { ask, button, el, empty, fill, link, notify, table } from "./dom.js";
import { get, post } from "./server.js";
import { teachingByText } from "./teaching.js";

export async function labels(_, signal) {
  const list = el("div");
  const undo = button("", undoLatest);
  const find = el("input", { type: "search", ariaLabel: "Find a label", placeholder: "Find a label" });
  let known;

  async function refresh(news) {
    known = await get("page/labels");
    undo.hidden = !known.latest_edit;
    undo.textContent = `Undo: ${known.latest_edit?.description}`;
    draw();
    if (news) notify(news);
  }

  async function undoLatest() {
    const undone = post("page/undo", { edit_id: known.latest_edit.id });
    notify(`Undone: ${await undone.finally(refresh)}.`);
  }

  function rename(old) {
    const about = "Past frames and future ones will show the new name.";
    ask({ title: `Rename ${old}`, about, name: "New name", verb: "Rename" }, async (name) => {
      await post("page/rename", { old, new: name });
      await refresh(`${old} is now ${name}.`);
    });
  }

  function merge(label) {
    const about = "Past frames and future ones will show the other label instead.";
    const options = known.labels.map((row) => row.label).filter((other) => other !== label);
    ask({ title: `Merge ${label}`, about, name: "Into", verb: "Merge", options }, async (into) => {
      await post("page/merge", { labels: [label], into });
      await refresh(`Merged ${label} into ${into}.`);
    });
  }

  function draw() {
    const wanted = find.value.toLowerCase();
    const rows = known.labels
      .filter(({ label, aliases }) => `${label} ${aliases ?? ""}`.toLowerCase().includes(wanted))
      .map(({ label, sightings, aliases, taught }) => [
        [
          link("sightings", { label }, label),
          taught > 0 && el("small", {}, " taught"),
          aliases && el("small", {}, ` once ${aliases}`),
        ],
        sightings.toLocaleString(),
        el(
          "div",
          { className: "row" },
          button("Rename", () => rename(label), { ariaLabel: `Rename ${label}` }),
          button("Merge", () => merge(label), { ariaLabel: `Merge ${label}` }),
        ),
      ]);
    const none = empty("No labels here", "A label is listed once it has been seen, or taught from a frame.");
    fill(list, rows.length ? table(["Label", "Sightings", ""], rows) : none);
  }

  find.oninput = draw;
  await refresh();
  const { teach, taught } = await teachingByText(signal);
  return [el("h1", {}, "Labels"), el("div", { className: "row" }, find, teach, undo), taught, list];
}
