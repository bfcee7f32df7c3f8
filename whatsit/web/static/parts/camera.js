// This device's own camera as a source, for as long as the page is open.

import { html, useEffect, useState } from "../preact.js";
import { address } from "../routes.js";
import { Refusal, call, url } from "../server.js";
import { Button, complain } from "./controls.js";

const SOURCE = "page";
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

export function Camera() {
  const [stream, setStream] = useState();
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
  return html`<${Button} act=${stream ? () => setStream() : start}>${stream ? "Stop this camera" : "Use this camera"}<//>`;
}
