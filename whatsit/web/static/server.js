// Calls to the server. The token lasts as long as the tab, and is never put in an address.

const PATIENCE_MS = 180_000; // The first call that needs the models has to load them.

export class Refusal extends Error {
  name = "Refusal";

  constructor(message, status = 0) {
    super(message[0].toUpperCase() + message.slice(1));
    this.status = status;
  }

  /** Whether the same call may work later. */
  get isPassing() {
    return [0, 429].includes(this.status) || this.status >= 500;
  }
}

const unreachable = () => new Refusal("The server cannot be reached.");

/** A proxy's answer is not JSON, and over HTTP/2 it has no status text either. */
function refusalOf(status, text) {
  try {
    return new Refusal(JSON.parse(text).detail, status);
  } catch {
    return new Refusal(`The server answered with the status ${status}.`, status);
  }
}

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

function credentials() {
  const token = sessionStorage.getItem("token");
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Return the answer's JSON, or its bytes if `asBlob`. Every fault is a `Refusal`. */
export async function call(path, { method, body, headers, asBlob, patience = PATIENCE_MS } = {}) {
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(path, { method, body, signal, headers: { ...credentials(), ...headers } });
    if (!response.ok) throw refusalOf(response.status, await response.text());
    if (response.status !== 204) return await (asBlob ? response.blob() : response.json());
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw error.name === "TimeoutError" ? new Refusal("The server does not answer.") : unreachable();
  }
}

export const get = (path, query, options) => call(url(path, query), options);

export function send(path, fields, method = "POST") {
  return call(path, { method, body: JSON.stringify(fields), headers: { "Content-Type": "application/json" } });
}

/** `fetch` cannot tell how much of a body has gone. */
export function upload(path, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.timeout = PATIENCE_MS;
    for (const header of Object.entries(credentials())) request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = request.ontimeout = () => reject(unreachable());
    request.onload = () => {
      const { status, responseText: text } = request;
      status < 300 ? resolve(text) : reject(refusalOf(status, text));
    };
    request.send(file);
  }).then(JSON.parse);
}

export async function download(path, query, name) {
  const href = URL.createObjectURL(await get(path, query, { asBlob: true }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}

const lost = new Set(); // The changes whose answers never came.

/** After an answer that was lost, the change may be there already. It is then not sent again, and nothing is returned. */
export async function sendOnce(path, fields, isThere) {
  const key = JSON.stringify([path, fields]);
  const answer = lost.has(key) && (await isThere()) ? undefined : await send(path, fields).catch((error) => {
    if (error.isPassing) lost.add(key);
    throw error;
  });
  lost.delete(key);
  return answer;
}
