// Cameras as sources: one on the network, which the server reads, and this device's own.

import { Session } from "../live.js";
import { html, useContext, useEffect, useState } from "../preact.js";
import { address } from "../routes.js";
import { Refusal, call, send, url } from "../server.js";
import { Button, Choice, Dialog, Field, complain, useDialog } from "./controls.js";

const SOURCE = "page/camera";
const PERIOD_MS = 1000;

async function snapshot(video) {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext("2d").drawImage(video, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/** Each frame waits for the one before, so a slow server gets fewer. */
async function film(stream) {
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  await video.play();
  while (stream.active) {
    const due = new Promise((resolve) => setTimeout(resolve, PERIOD_MS));
    await call(url(`v1/sources/${SOURCE}/frames`, { wait: true }), { method: "POST", body: await snapshot(video) }).catch((error) => {
      if (!error.isPassing) throw error;
    });
    await due;
  }
}

/** This device's camera sends frames for as long as the page is open. */
export function Camera({ mayEdit }) {
  const [stream, setStream] = useState();
  const [dialog, open] = useDialog();
  useEffect(() => {
    if (!stream) return;
    film(stream).catch(complain).finally(() => setStream((now) => (now === stream ? undefined : now)));
    return () => stream.getTracks().forEach((track) => track.stop());
  }, [stream]);

  async function start() {
    if (!navigator.mediaDevices) throw new Refusal("A browser lends its camera only to a page on localhost or HTTPS.", 400);
    const refused = (error) => Promise.reject(new Refusal(`The camera cannot be used: ${error.message}`, 400));
    setStream(await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }).catch(refused));
    location.hash = address("source", { source: SOURCE });
  }
  return html`
    <${Button} class="camera" act=${() => (stream ? setStream() : open(CameraDialog, { mayEdit, start }))}>${stream ? "Stop filming" : "Add a camera"}<//>
    ${dialog}
  `;
}

function CameraDialog({ mayEdit, start, onClose }) {
  const [camera, setCamera] = useState({ source: "", url: "", insecure: false });
  const [isOwn, setOwn] = useState(!mayEdit);
  const typed = (name) => ({ value: camera[name], onInput: ({ target }) => setCamera({ ...camera, [name]: target.value }) });
  const hasCertificate = /^\s*(https|rtsps):/.test(camera.url);

  async function add() {
    const source = camera.source.trim();
    await send("page/add-camera", { ...camera, source, insecure: hasCertificate && camera.insecure });
    location.hash = address("source", { source });
  }
  return html`
    <${Dialog} title="Add a camera" verb="Start" act=${isOwn ? start : add} onClose=${onClose}>
      <${Choice} type="radio" name="camera" checked=${isOwn} onChange=${() => setOwn(true)}>This device's own, while the page is open<//>
      <${Choice} type="radio" name="camera" checked=${!isOwn} disabled=${!mayEdit} onChange=${() => setOwn(false)}>One on the network, which the server reads<//>
      <fieldset class="stack" disabled=${isOwn}>
        <${Field} name="Its address"><input required autofocus autocomplete="off" autocapitalize="none" spellcheck=${false} placeholder="rtsp://user:password@host/stream" ...${typed("url")} /><//>
        <${Field} name="Its name"><input required autocapitalize="none" placeholder="door" ...${typed("source")} /><//>
        <${Choice} disabled=${!hasCertificate} onChange=${({ target }) => setCamera({ ...camera, insecure: target.checked })}>Accept its self-signed certificate<//>
      </fieldset>
    <//>
  `;
}

export function RemoveCamera({ source, refresh }) {
  const { may_edit: mayEdit } = useContext(Session);
  const [dialog, open] = useDialog();
  const act = () => send("page/remove-camera", { source }).then(refresh);
  const children = html`<p>The server stops reading it, and forgets its address. Its frames and settings stay.</p>`;
  return html`
    ${mayEdit && html`<${Button} act=${() => open(Dialog, { title: "Remove this camera", verb: "Remove", act, children })}>Remove the camera<//>`}
    ${dialog}
  `;
}
