// Which view is shown, the token, and photos that are dropped on the page.

import { address, el, empty, field, fill, notify } from "./dom.js";
import { frame } from "./frame.js";
import { labels } from "./labels.js";
import { call } from "./server.js";
import { sightings } from "./sightings.js";
import { sources } from "./sources.js";

const VIEWS = { sightings, frame, labels, sources };
const main = document.querySelector("main");
const photo = document.getElementById("photo");
const leave = document.getElementById("leave");
let current = new AbortController();

async function show() {
  current.abort();
  const { signal } = (current = new AbortController());
  const [name, search] = location.hash.slice(1).split("?");
  const view = Object.hasOwn(VIEWS, name) ? name : "sightings";
  const query = Object.fromEntries(new URLSearchParams(search));
  main.ariaBusy = true;
  leave.hidden = !sessionStorage.getItem("token");
  const content = await VIEWS[view](query, signal).catch(explain);
  if (signal.aborted) return;
  const focused = main.contains(document.activeElement) && document.activeElement.id;
  fill(main, content);
  main.ariaBusy = false;
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === `#${view}` ? "page" : null;
  }
}

function explain(error) {
  if (![401, 403].includes(error.status)) return empty("This cannot be shown", error.message);
  const input = el("input", { type: "password", required: true, pattern: " *[!-~]+ *" });
  const signIn = el("button", { className: "primary" }, "Sign in");
  const form = el("form", { className: "row" }, field("Token", input), signIn);
  form.onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem("token", input.value.trim());
    show();
  };
  return empty(
    "This whatsit needs a token",
    sessionStorage.getItem("token") && el("p", { className: "problem" }, error.message),
    el("p", {}, "One with the scope read may look. To correct and teach as well, make this one:"),
    el("pre", {}, "whatsit tokens add NAME --scope admin"),
    form,
  );
}

async function tryPhoto(file) {
  if (!file) return;
  notify(`Looking at ${file.name}…`);
  const query = { wait: true, backfill: true, path: file.name };
  const outcome = await (await call("v1/sources/page/frames", query, { body: file })).json();
  if (outcome.status !== "done") return notify("It is stored, and waits for a worker.", true);
  notify("");
  location.hash = address("frame", { id: outcome.id });
}

function report(error) {
  if (error.status === 401) show();
  else notify(error.message, true);
}

leave.onclick = () => {
  sessionStorage.removeItem("token");
  show();
};
document.getElementById("choose").onclick = () => photo.click();
photo.onchange = () => tryPhoto(photo.files[0]).finally(() => (photo.value = ""));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  tryPhoto(event.dataTransfer.files[0]);
});
addEventListener("error", (event) => report(event.error));
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("hashchange", show);
show();
