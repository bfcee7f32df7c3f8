// Numbers and times, in the viewer's own language and time zone.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export const percent = (share) => `${Math.round(100 * share)}%`;

export const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);
  return count(Math.floor(seconds / size), unit);
}

export function when(time, timeStyle = "medium") {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle });
}

/** The form that a `datetime-local` field holds. */
export function wallClock(time) {
  const moment = new Date(time);
  return new Date(moment - 60000 * moment.getTimezoneOffset()).toISOString().slice(0, 16);
}
