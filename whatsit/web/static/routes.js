// A view's state is its address, so any view can be bookmarked.

import { html, useEffect, useLayoutEffect, useState } from "./preact.js";

const MAX_KEPT = 30;
const kept = new Map(); // By the key of an entry in the browser's history.

export function address(view, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `#${view}${search && "?"}${search}`;
}

/** Note a choice in the address, with no new entry in the history. */
export const amend = (view, query) => history.replaceState(history.state, "", address(view, query));

export function Link({ to, query, children, ...more }) {
  return html`<a href=${address(to, query)} ...${more}>${children}</a>`;
}

function currentRoute() {
  if (!history.state?.entry) history.replaceState({ entry: `${Date.now()} ${Math.random()}` }, "");
  const [view, search] = location.hash.slice(1).split("?");
  const { entry } = history.state;
  if (!kept.has(entry)) kept.set(entry, {});
  if (kept.size > MAX_KEPT) kept.delete([...kept.keys()].find((each) => each !== entry));
  return { view, query: Object.fromEntries(new URLSearchParams(search)), entry, kept: kept.get(entry) };
}

/** A view puts in `kept` what it needs to look the same after Back. Scroll and focus are kept here. */
export function useRoute() {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const leave = () => {
      Object.assign(route.kept, { scrollY, focused: document.activeElement.id });
      setRoute(currentRoute());
    };
    addEventListener("hashchange", leave);
    scrollTo(0, route.kept.scrollY ?? 0);
    document.getElementById(route.kept.focused)?.focus({ preventScroll: true });
    return () => removeEventListener("hashchange", leave);
  }, [route]);
  return route;
}

export function useKept(store, name, initial) {
  const [value, setValue] = useState(store[name] ?? initial);
  store[name] = value;
  return [value, setValue];
}

/** When the focused element goes, focus moves to the nearest section that stays. */
export function useSteadyFocus() {
  useEffect(() => {
    let path = [];
    document.addEventListener("focusin", (event) => {
      if (!event.target.closest("dialog")) path = event.composedPath();
    });
    new MutationObserver(() => {
      if (document.activeElement !== document.body) return;
      const stays = path.find((each) => each.isConnected && each.matches?.("a, button, input, [tabindex]"));
      (stays ?? (path.length > 0 && document.querySelector("main")))?.focus?.({ preventScroll: true });
    }).observe(document.body, { childList: true, subtree: true });
  }, []);
}
