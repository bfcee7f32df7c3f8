// Data that keeps itself fresh, and outlasts an outage.

import { createContext, html, useCallback, useEffect, useRef, useState } from "./preact.js";
import { useKept } from "./routes.js";
import { Refusal, get } from "./server.js";

export const POLL_MS = 3000;
export const PROMPTLY = { patience: 20_000 };

/** What the token may do. */
export const Session = createContext({});

/**
 * Load again whenever `key` changes, and then every few seconds unless it is wanted only `once`.
 * After a passing fault it tries again, and `data` stays as it was.
 */
export function useLive(load, key, { once = false, keep = false, initial } = {}) {
  const name = JSON.stringify(key);
  const [state, setState] = useState({ name, data: initial });
  const latest = useRef({ turn: 0 }).current;
  latest.load = load;

  const refresh = useCallback(async () => {
    clearTimeout(latest.timer);
    const turn = ++latest.turn;
    const { data, error } = await latest.load().then((data) => ({ data }), (error) => ({ error }));
    if (turn !== latest.turn) return;
    if (error && !(error instanceof Refusal)) throw error;
    const mayStay = (old) => error?.isPassing && old.name === name;
    setState((old) => ({ name, error, data: mayStay(old) ? old.data : data }));
    if (!once || error?.isPassing) later();
    return data;
  }, [name]);
  const later = () => (latest.timer = setTimeout(document.hidden ? later : refresh, POLL_MS));

  useEffect(() => {
    refresh();
    return () => {
      clearTimeout(latest.timer);
      latest.turn++;
    };
  }, [name]);
  const isCurrent = state.name === name;
  return { data: isCurrent || keep ? state.data : undefined, error: isCurrent && state.error, refresh };
}

/**
 * Show what `children` makes of the data, and say if that is missing or stale, with nothing moved for it.
 * Without the `div`, Preact may put its siblings out of order when it gains children.
 */
export function Loaded({ live: { data, error }, children }) {
  const again = error?.isPassing && ` ${data ? "This may be out of date. " : ""}Trying again…`;
  return html`
    <div class="loaded">
      ${error && html`<p class=${data === undefined ? "problem" : "problem over"} role="alert">${error.message}${again}</p>`}
      ${data === undefined ? !error && html`<p class="quiet" aria-busy="true">Loading…</p>` : children(data)}
    </div>
  `;
}

/**
 * A list, the latest first, in which nothing moves by itself. Rows that come later are `fresh`
 * until they are asked for, and those that are `gone` stay until then. `cursorOf` a row gives the query for the page after it.
 */
export function usePages(path, query, { size, keyOf, cursorOf, kept }) {
  const [rows, setRows] = useKept(kept, path, undefined);
  const [isWhole, setWhole] = useKept(kept, `${path} is whole`, false);
  const [total, setTotal] = useKept(kept, `${path} total`, 0);
  const page = (cursor) => get(path, { ...query, ...cursor, limit: size }, PROMPTLY);
  const live = useLive(page, query);
  const top = live.data?.rows ?? [];

  function restart({ rows } = live.data) {
    setRows(rows);
    setWhole(rows.length < size);
  }

  useEffect(() => {
    if (!live.data) return;
    setTotal(live.data.total);
    if (!rows?.length) return restart();
    const news = new Map(top.map((row) => [keyOf(row), row]));
    setRows((rows) => rows.map((row) => news.get(keyOf(row)) ?? row));
  }, [live.data]);

  const shown = new Set(rows?.map(keyOf));
  const fresh = rows?.length ? top.filter((row) => !shown.has(keyOf(row))) : [];
  const keys = new Set(top.map(keyOf));
  const lastInTop = rows?.findLastIndex((row) => keys.has(keyOf(row))) ?? -1;
  const covered = live.data ? rows?.slice(0, top.length < size ? undefined : Math.max(0, lastInTop)) : [];
  const gone = new Set(covered?.map(keyOf).filter((key) => !keys.has(key)));
  const [seenTotal, setSeenTotal] = useKept(kept, `${path} seen`, undefined);
  useEffect(() => void (live.data && !(seenTotal > 0) && setSeenTotal(live.data.total)), [live.data]);

  async function more() {
    const next = (await page(cursorOf(rows.at(-1)))).rows;
    setRows((rows) => [...rows, ...next.filter((row) => !shown.has(keyOf(row)))]);
    setWhole(next.length < size);
  }

  /** Rows that were loaded further down stay, if the new ones join up with them. */
  function showFresh() {
    const last = top.length === size ? lastInTop : -1;
    setSeenTotal(total);
    if (last < 0 || total - seenTotal > fresh.length) restart();
    else setRows([...top, ...rows.slice(last + 1)]);
  }

  return {
    live: { data: rows, error: live.error },
    fresh: Math.max(fresh.length, total - (seenTotal ?? total)),
    hasMore: !isWhole && rows?.length - gone.size !== total,
    refresh: live.refresh,
    gone,
    total,
    more,
    showFresh,
  };
}
