// Numbers and times, in the viewer's own language and time zone.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
export const MAX_COUNTED = 10_000; // The server counts no further.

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

/** A camera trap's picture is shown at the camera's own hour, or marked if its time is a guess. */
export function whenShot(time, { time_origin: origin, time_suspect: isSuspect, utc_offset_s: offset }) {
  if (["file", "arrival"].includes(origin)) return "Time unknown";
  if (!Number.isFinite(offset)) return when(time);
  const clock = new Date(Number(new Date(time)) + 1000 * offset);
  return `${clock.toLocaleString([], { dateStyle: "medium", timeStyle: "medium", timeZone: "UTC" })}${isSuspect ? " (in doubt)" : ""}`;
}

export function period({ since, until }) {
  if (since && until) return `${when(since, "short")} to ${when(until, "short")}`;
  return since ? `Since ${when(since, "short")}` : until ? `Before ${when(until, "short")}` : "All time";
}

export function bytes(size) {
  const power = Math.min(4, Math.floor(Math.log10(size || 1) / 3));
  return `${(size / 1000 ** power).toLocaleString([], { maximumSignificantDigits: 3 })} ${["B", "kB", "MB", "GB", "TB"][power]}`;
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
