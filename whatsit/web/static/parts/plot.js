// Counts over time. It is one stop for Tab, and the arrow keys go from bar to bar.

import { html, useState } from "../preact.js";

const TICKS = 4;
const CLOCK = { hour: "2-digit", minute: "2-digit" };
const DAY = { day: "numeric", month: "short" };
const YEAR = { year: "numeric" };
const FORMS = { day: DAY, week: DAY, month: { month: "short" }, year: {} };
const MOVES = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const sum = ({ counts }) => Object.values(counts).reduce((a, b) => a + b, 0);

/** `describe` puts a bar's counts in words. `hrefOf` takes a bar, and gives its link. */
export function Plot({ plot: { step, bars, is_cut: isCut }, series, title, describe, hrefOf }) {
  const [stop, setStop] = useState();
  if (!bars.length) return html`<figure class="plot" />`;
  const heightOf = ({ counts }) => series.reduce((total, name) => total + (counts[name] ?? 0), 0);
  const most = Math.max(1, ...bars.map(heightOf));
  const form = FORMS[step] ?? { ...DAY, ...CLOCK };
  const dated = ({ start }, more) => new Date(start).toLocaleString([], { ...form, ...more });
  const told = (bar) => `${dated(bar, YEAR)}: ${describe(bar.counts)}`;
  const filled = bars.filter(sum);
  const current = filled.find((bar) => bar.start === stop);
  const every = Math.ceil(bars.length / TICKS);
  const ticks = [...bars.keys()].filter((place) => place % every === 0 && bars.length - place > every / 2);

  function move(event) {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const links = [...event.currentTarget.querySelectorAll("a")];
    const next = links.indexOf(event.target) + MOVES[event.key];
    links[Math.max(0, Math.min(links.length - 1, next))].focus();
  }

  function column(bar) {
    const parts = series.map((name) => html`<i class=${name} style=${{ height: `${(100 * (bar.counts[name] ?? 0)) / most}%` }} />`);
    if (!sum(bar)) return html`<span key=${bar.start} />`;
    const choose = () => setStop(bar.start);
    const tabindex = bar === (current ?? filled.at(-1)) ? 0 : -1;
    return html`
      <a key=${bar.start} href=${hrefOf(bar)} aria-label=${told(bar)} tabindex=${tabindex} onFocus=${choose} onPointerEnter=${choose}>${parts}</a>
    `;
  }

  return html`
    <figure class="plot">
      <figcaption>
        <span>${title} per ${step}, at most ${most.toLocaleString()}${isCut && ". Choose a day to see earlier ones"}</span>
        <span>${current && told(current)}</span>
      </figcaption>
      <div class="bars" onKeyDown=${move}>${bars.map(column)}</div>
      <div class="axis">
        ${ticks.map((place, next) => html`
          <span style=${{ flex: (ticks[next + 1] ?? bars.length) - place }}>${dated(bars[place], (place === 0 || !form.day) && YEAR)}</span>
        `)}
      </div>
    </figure>
  `;
}
