// The two ways to teach a name.

import { ask, button, el, fill, notify, table } from "./dom.js";
import { count } from "./format.js";
import { follow, get, post } from "./server.js";

export function teachFromFrames(frames, taught = () => {}) {
  const title = `Teach a name from ${count(frames.length, "frame")}`;
  const about = frames[0].box
    ? "Later frames that hold what is in the box will get this name."
    : "Later frames that look like this will get the name. For a small thing, open its frame and drag a box around it first.";
  ask({ title, about, name: "Name", verb: "Teach" }, async (label) => {
    await post("page/teach", { label, frames });
    taught();
    notify(`Taught ${label}. Stored frames get it from “whatsit relabel”. Undo it under Labels.`);
  });
}

/** Return a button that teaches a name by text, and the list of those that it has taught. */
export async function teachingByText(signal) {
  const list = el("section");
  const refresh = await follow(signal, () => get("page/names"), (names) => {
    const rows = names.map(({ name, version }) => [
      name,
      version ? button("Remove", () => remove(name, version), { ariaLabel: `Remove ${name}` }) : "Not yet in use",
    ]);
    fill(list, rows.length > 0 && [el("h2", {}, "Taught by text"), table(["Name", ""], rows)]);
  });

  async function remove(name, version) {
    await post("page/unteach", { version });
    await refresh();
    notify(`Removed ${name}. Stored frames keep their labels.`);
    teach.focus();
  }

  const about = "Say it as people would, such as “yellow pallet truck”. It is used as written.";
  const question = { title: "Teach a name by text", about, name: "Name", verb: "Teach" };
  async function add(name) {
    const { added } = await post("v1/captions", { names: [name], origin: "page" });
    await refresh();
    notify(added ? `${name} will be in use in a few seconds.` : `Nothing new was added.`);
  }
  const teach = button(question.title, () => ask(question, add), { className: "primary" });
  return { teach, taught: list };
}
