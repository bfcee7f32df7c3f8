// Which view is shown, who is signed in, and whether the server is there.

import { when } from "./format.js";
import { Session, useLive } from "./live.js";
import { Camera } from "./parts/camera.js";
import { Empty, Field, Notice } from "./parts/controls.js";
import { useUploads } from "./parts/uploads.js";
import { html, render, useRef, useState } from "./preact.js";
import { Link, useRoute, useSteadyFocus } from "./routes.js";
import { get } from "./server.js";
import { Frame } from "./views/frame.js";
import { Labels } from "./views/labels.js";
import { MapView } from "./views/map.js";
import { Question } from "./views/question.js";
import { Queue } from "./views/queue.js";
import { Review } from "./views/review.js";
import { Frames, Sightings, Things } from "./views/sightings.js";
import { Source } from "./views/source.js";
import { Sources } from "./views/sources.js";
import { Track } from "./views/track.js";

const VIEWS = {
  things: Things, sightings: Sightings, frames: Frames, frame: Frame, sources: Sources, source: Source, track: Track,
  queue: Queue, question: Question, map: MapView, review: Review, labels: Labels,
};
const TABS = { things: "Things", sightings: "Sightings", sources: "Sources", map: "Map", review: "Review", labels: "Labels" };
const OF_ALL_SOURCES = ["map", "labels"];
const HEARTBEAT = { patience: 6000 };

function App() {
  const route = useRoute();
  const [token, setToken] = useState(sessionStorage.getItem("token"));
  const beat = async () => ({ ...(await get("page/session", {}, HEARTBEAT)), heardAt: Date.now() });
  const { data: session, error, refresh } = useLive(beat, [token]);
  const [uploads, addPhotos] = useUploads(session);
  const chooser = useRef();
  useSteadyFocus();

  function signIn(given) {
    given ? sessionStorage.setItem("token", given) : sessionStorage.removeItem("token");
    given === token ? refresh() : setToken(given);
  }

  function chosen({ target }) {
    addPhotos(target.files);
    target.value = "";
  }

  if (session) route.kept.home ??= session.has_things ? "things" : "sightings";
  const view = Object.hasOwn(VIEWS, route.view) ? route.view : route.kept.home;
  const tabs = Object.entries(TABS).filter(([to]) => !OF_ALL_SOURCES.includes(to) || !session?.is_limited);
  const isStale = Boolean(error?.isPassing);
  return html`
    <header>
      <a class="brand" href="#"><img src="static/icon.svg" alt="" />whatsit</a>
      <nav>${tabs.map(([to, text]) => html`<${Link} to=${to} aria-current=${to === view ? "page" : null}>${text}<//>`)}</nav>
      ${session && !session.may_edit && html`<span class="badge">Read-only</span>`}
      ${token && html`<button onClick=${() => signIn(null)}>Sign out</button>`}
      ${session?.may_send && html`<${Camera} mayEdit=${session.may_edit} />`}
      ${session?.may_send && html`<button class="primary" onClick=${() => chooser.current.click()}>Try photos</button>`}
      <input ref=${chooser} type="file" accept="image/*" multiple hidden onChange=${chosen} />
    </header>
    <p id="outage" role="alert">
      ${isStale && `${error.message} ${session ? `What you see is from ${when(session.heardAt)}. ` : ""}Trying again…`}
    </p>
    <main tabindex="-1" class=${isStale && "stale"}>
      ${session && html`<${Session.Provider} value=${{ ...session, isStale }}><${VIEWS[view]} route=${route} /><//>`}
      ${error && !isStale && html`<${SignIn} problem=${(token || error.status !== 401) && error.message} onSignIn=${signIn} />`}
    </main>
    ${uploads}
    <${Notice} />
  `;
}

function SignIn({ problem, onSignIn }) {
  function submit(event) {
    event.preventDefault();
    onSignIn(event.target.elements.token.value.trim());
  }
  return html`
    <${Empty} title="This whatsit needs a token">
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <p>One with the scope read may look. To correct and teach as well, make this one:</p>
      <pre>whatsit tokens add NAME --scope admin</pre>
      <form class="row" onSubmit=${submit}>
        <${Field} name="Token"><input name="token" type="password" required ref=${(input) => document.activeElement === document.body && input?.focus()} pattern=" *[!-~]+ *" /><//>
        <button class="primary">Sign in</button>
      </form>
    <//>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
