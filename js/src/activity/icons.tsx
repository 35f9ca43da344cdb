/** Small pictures: signs, and the faces of the two dice. */

import type { Light, Marked } from "./protocol";

const SIGNS = {
  right: "M3 8.5l3.5 3.5L13 4.5",
  wrong: "M4 4l8 8M12 4l-8 8",
  hint: "M6.5 14.5h3M6 12c0-2-2.5-2.5-2.5-6a4.5 4.5 0 0 1 9 0c0 3.5-2.5 4-2.5 6z",
  note: "M8 7.5v4M8 4.8v.1M8 1a7 7 0 1 0 .01 0",
  lock: "M3.5 7.5h9v6h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  grip: "M3 5h10M3 8h10M3 11h10",
};

export function Sign({ of, label }: { of: keyof typeof SIGNS; label?: string }) {
  return (
    <svg class="ca-sign" viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={SIGNS[of]} />
    </svg>
  );
}

export function Mark({ marked }: { marked?: Marked }) {
  return marked ? <Sign of={marked} label={marked === "right" ? "Right" : "Not right"} /> : null;
}

const LIGHTS = { lit: "marked", win: "wins", lose: "loses", faded: "left out" };

/** A light, in words for a screen reader. */
export function Spoken({ light = "plain", meaning }: { light?: Light; meaning?: string }) {
  const words = meaning ?? (light !== "plain" && LIGHTS[light]);
  return words ? <span class="ca-spoken">, {words}</span> : null;
}

/** For each face, which of nine places hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face, second }: { face: number; second?: boolean }) {
  const pips = [...(PIPS[face - 1] ?? "")].map(
    (place) => `M${7 + (+place % 3) * 7} ${7 + Math.floor(+place / 3) * 7}v.01`,
  );
  return (
    <svg
      class="ca-die"
      data-second={second}
      viewBox="0 0 28 28"
      role="img"
      aria-label={`${second ? "blue" : "red"} ${face}`}
    >
      <path d={pips.join("")} />
    </svg>
  );
}
