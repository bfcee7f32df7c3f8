// The two ways to teach a name.

import { ask, notify } from "./dom.js";
import { count } from "./format.js";
import { post } from "./server.js";

export function teachFromFrames(frames) {
  const title = `Teach a name from ${count(frames.length, "frame")}`;
  const about = frames[0].box
    ? "Later frames that hold what is in the box will get this name."
    : "Later frames that look like this will get the name. For a small thing, open its frame and drag a box around it first.";
  ask({ title, about, name: "Name", verb: "Teach" }, async (label) => {
    await post("page/teach", { label, frames });
    notify(`Taught ${label}. It can be undone under Labels.`);
  });
}

export function teachFromText() {
  const about = "Say it as people would, such as “yellow pallet truck”. It is used as written.";
  ask({ title: "Teach a name by text", about, name: "Name", verb: "Teach" }, async (name) => {
    const { added } = await post("v1/captions", { names: [name], origin: "page" });
    notify(added ? `${name} will be in use in a few seconds.` : `Nothing new was added.`);
  });
}
