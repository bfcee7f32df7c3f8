// Calls to the server. The token lasts as long as the tab, and is never put in an address.

import { el, fill } from "./dom.js";

const POLL_MS = 3000;

class Refusal extends Error {
  name = "Refusal";

  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(path, query = {}, { body, type } = {}) {
  const token = sessionStorage.getItem("token");
  const given = Object.entries(query).filter(([, value]) => value !== "" && value !== undefined);
  const response = await fetch(`${path}?${new URLSearchParams(given)}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(type && { "Content-Type": type }),
    },
    body,
  }).catch(() => Promise.reject(new Refusal("The server cannot be reached.")));
  if (response.ok) return response;
  const { detail = response.statusText } = await response.json().catch(() => ({}));
  throw new Refusal(detail[0].toUpperCase() + detail.slice(1), response.status);
}

export const get = async (path, query) => (await call(path, query)).json();

export async function post(path, fields) {
  return (await call(path, {}, { body: JSON.stringify(fields), type: "application/json" })).json();
}

/** An `img` cannot send a token, so its bytes are fetched for it. */
export function picture(path, query, alt = "") {
  const holder = el("div", { className: "picture" });
  call(path, query)
    .then((response) => response.blob())
    .then((blob) => {
      const image = el("img", { src: URL.createObjectURL(blob), alt, draggable: false });
      image.onload = () => URL.revokeObjectURL(image.src);
      holder.prepend(image);
    })
    .catch((error) => fill(holder, el("p", {}, error.message)));
  return holder;
}

/** Draw now, and again whenever the answer changes, until `signal` ends. Return a way to ask now. */
export async function follow(signal, load, draw) {
  let drawn;
  async function refresh() {
    const answer = await load();
    if (drawn !== (drawn = JSON.stringify(answer))) draw(answer);
  }
  async function poll() {
    if (signal.aborted) return;
    if (!document.hidden) await refresh().catch(reportError);
    setTimeout(poll, POLL_MS);
  }
  await refresh();
  setTimeout(poll, POLL_MS);
  return refresh;
}
