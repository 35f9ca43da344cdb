/** Where everything goes on the felt, in the units of the SVG. */

import { type Box, boxPath, centre } from "../markup";
import type { Point, Size } from "../projection";
import type { Spot } from "../protocol";

export interface Zone {
  spot: Spot;
  /** The button. */
  box: Box;
  /** All the cloth that answers to it, which may be more than the button. */
  outline: string;
  art: string;
  chip: Point;
  /** Where its price is printed, if it is. The edge takes that place when spots are shaded. */
  price?: Point;
  /** How far the lettering steps left to make room for chips. */
  nudge?: number;
  /** Whether it appears only once this spot holds chips. */
  needs?: string;
  /** Whether its outline is dashed, as for odds, or left undrawn. */
  line?: "solid" | "dashed" | "none";
  panel?: string;
}

export interface Panel {
  title: string;
  tab: Box;
  art: string;
  /** Its own cover, which may reach below the table's end and lengthen it. */
  cover?: Box;
}

export interface Plan {
  /** The size of an upright table. */
  upright?: Size;
  zones: Zone[];
  /** Printing under the zones, which belongs to no bet. */
  art: string;
  puckOff?: Point;
  /** For each point: where the puck sits, the box to light, and the numeral's markup. */
  points: Map<number, { puck: Point; lit: string; numeral: string; shift: number }>;
  panels: Panel[];
  /** The cloth that an open panel covers. */
  cover?: Box;
  /** Where side bets report while their panel is shut. */
  ticker?: Box;
}

export const emptyPlan = (): Plan => ({ zones: [], art: "", points: new Map(), panels: [] });

export function zone(spot: Spot, box: Box, art: string, more: Partial<Zone> = {}): Zone {
  return { spot, box, art, outline: boxPath(box), chip: centre(box), ...more };
}

/** The spots to lay out, by name and by family. */
export class Offer {
  constructor(readonly all: Spot[]) {}

  get(name: string): Spot | undefined {
    return this.all.find((spot) => spot.name === name && spot.family !== "invented");
  }

  families(...families: string[]): Spot[] {
    return families.flatMap((family) => this.all.filter((spot) => spot.family === family));
  }

  has(...families: string[]): boolean {
    return this.families(...families).length > 0;
  }
}

export function columns(box: Box, count: number): Box[] {
  const w = box.w / count;
  return Array.from({ length: count }, (_, index) => ({ ...box, x: box.x + index * w, w }));
}

/** Split a box from the top down, in proportion to some heights. */
export function rows(box: Box, heights: number[]): Box[] {
  const scale = box.h / (sum(heights) || 1);
  return heights.map((height, index) => ({
    ...box,
    y: box.y + sum(heights.slice(0, index)) * scale,
    h: height * scale,
  }));
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function inset({ x, y, w, h }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

/** A point in a box, as shares of its width and height. */
export const within = ({ x, y, w, h }: Box, across: number, down = 0.5): Point => [
  x + w * across,
  y + h * down,
];
