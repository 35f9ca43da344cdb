// Plotly draws a chart twice whenever its tick labels need a new margin, and the plot then
// jumps under a slider. So a chart keeps the room that it has once needed.

import type { Layout } from "./picture";

export interface Margin {
  l: number;
  r: number;
  t: number;
  b: number;
}

export const LEAST: Margin = { l: 8, r: 18, t: 8, b: 8 };

/** In ems. A wider margin holds words, and the next figure may have no use for it. */
const WIDEST_KEPT = 6.5;

/** The margin to ask for in the next drawing of the same width. */
export function keptMargin(plot: HTMLElement, em: number): Margin {
  const used = (plot as { _fullLayout?: { _size?: Margin } })._fullLayout?._size ?? LEAST;
  const kept = (side: "l" | "b") => (used[side] <= WIDEST_KEPT * em ? used[side] : LEAST[side]);
  return { ...LEAST, l: kept("l"), b: kept("b") };
}

/** Plotly would cut the ends off an axis title that is wider than the chart. */
export function wrapTitle(layout: Layout, width: number, em: number): void {
  const title = (layout.xaxis as { title?: { text?: string } } | undefined)?.title;
  const letters = Math.max(16, Math.floor((width - 5 * em) / (0.5 * em)));
  const line = new RegExp(`(?=.{${letters + 1}})(.{1,${letters}}) `, "g");
  if (title?.text) title.text = title.text.replace(line, "$1<br>");
}
