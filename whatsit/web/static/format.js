// Numbers and times, in the viewer's own language and time zone.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const MAX_COUNTED = 10_000; // The server counts no further.

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const percent = (share) => `${Math.round(100 * share)}%`;

export const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

export const counted = (number, noun) => `${number === MAX_COUNTED ? "at least " : ""}${count(number, noun)}`;

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);
  return count(Math.floor(seconds / size), unit);
}

export const secondsBetween = (start, end) => (new Date(end) - new Date(start)) / 1000;

export function when(time, timeStyle = "medium") {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle });
}

/** Return the forms that a `date` field and a `time` field hold. */
export function wallClock(time) {
  const moment = new Date(time);
  return new Date(moment - 60000 * moment.getTimezoneOffset()).toISOString().slice(0, 16).split("T");
}

/** The CSS that places a box on its picture. */
export function inset([left, top, right, bottom]) {
  return { inset: [top, 1 - right, 1 - bottom, left].map((edge) => `${100 * edge}%`).join(" ") };
}
