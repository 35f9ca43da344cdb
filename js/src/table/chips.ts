/** Chips, alone and in stacks. */

import { circle, ems, label, safe, short } from "./markup";
import type { Point } from "./projection";

export const CHIP_RADIUS = 16;
const THICKNESS = 2.8;
const TALLEST = 5;

/** Each value's body and edge spots, in the colours that casinos use. Largest first. */
const COLOURS: [value: number, body: string, spots: string][] = [
  [500, "#7340ad", "#f6f0e0"],
  [100, "#222228", "#f6f0e0"],
  [25, "#17964f", "#f6f0e0"],
  [5, "#d0222e", "#f6f0e0"],
  [0, "#f1ecde", "#2f62b5"],
];

function disc(value: number, lift: number): string {
  const [, body, spots] = COLOURS.find(([least]) => value >= least) ?? [];
  const ring = (y: number, radius: number, paint: string) =>
    `<circle cy="${short(y)}" r="${radius}" ${paint}/>`;
  const dashes = (y: number) =>
    ring(
      y,
      CHIP_RADIUS - 2,
      `fill="none" stroke="${spots}" stroke-width="3.6" pathLength="48" stroke-dasharray="3 5" stroke-dashoffset="${short(lift * 1.3)}"`,
    );
  return (
    ring(THICKNESS - lift, CHIP_RADIUS, `fill="${body}"`) +
    dashes(THICKNESS - lift) +
    ring(THICKNESS - lift, CHIP_RADIUS, 'fill="#0006"') +
    ring(-lift, CHIP_RADIUS, `fill="${body}" stroke="#0005" stroke-width=".6"`) +
    dashes(-lift)
  );
}

/** The chips for an amount, from the bottom up. The largest is on top, to show its colour. */
function cut(dollars: number): number[] {
  const chips: number[] = [];
  let rest = dollars;
  while (rest >= 1 && chips.length < TALLEST) {
    const value = COLOURS.find(([least]) => rest >= least)?.[0] || 1;
    chips.unshift(value);
    rest -= value;
  }
  return chips.length ? chips : [1];
}

/** A stack worth some dollars, centred on the origin, with its worth on the top chip. */
export function stack(dollars: number): string {
  const chips = cut(dollars);
  const top = (chips.length - 1) * THICKNESS;
  const words = Number.isInteger(dollars) ? String(dollars) : dollars.toFixed(2);
  const size = words.length > 2 ? 12.5 : 15;
  const half = Math.max(10.8, (ems(words) * size) / 2 + 2);
  const tall = half > 14 ? 8.5 : 10.8;
  const inlay = `<rect x="${short(-half)}" y="${short(-top - tall)}" width="${short(2 * half)}" height="${2 * tall}" rx="${tall}" class="cl-inlay"/>`;
  return (
    `<g transform="translate(0 ${short(top / 2 - 1)})">` +
    circle([1.5, 4], CHIP_RADIUS + 0.5, "cl-shadow") +
    chips.map((value, index) => disc(value, index * THICKNESS)).join("") +
    `${inlay}${label([0, -top], words, size, "cl-worth")}</g>`
  );
}

export function at([x, y]: Point, markup: string, name = ""): string {
  const tag = name ? ` data-chips="${safe(name)}"` : "";
  return `<g transform="translate(${short(x)} ${short(y)})"${tag}>${markup}</g>`;
}

/** A stack as a picture of its own, for the tray and for dragging. */
export function chipPicture(dollars: number): string {
  return `<svg viewBox="-18 -18 36 38" aria-hidden="true">${stack(dollars)}</svg>`;
}

/** A colour for each seat. Its number always goes with it. */
export const seatColour = (seat: number) => `hsl(${(45 + seat * 137.5) % 360} 78% 72%)`;
