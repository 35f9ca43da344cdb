/** The table of figures: a row for each strategy. */

import { make, named } from "./dom";
import type { State } from "./protocol";

export function figures({ headings, rows }: State): HTMLElement[] {
  const heading = (scope: string, ...words: (Node | string)[]) =>
    Object.assign(make("th", "", ...words), { scope });
  const small = (words: string) => (words ? [" ", make("small", "", words)] : []);
  const head = ["On the same dice", ...headings].map((words) => heading("col", words));
  const body = rows.map(({ label, basis, exact, cells }) =>
    make(
      "tr",
      exact ? "exact" : "",
      exact
        ? named(heading("row", "Exactly"), `${label}, exactly`)
        : heading("row", label, ...small(basis)),
      ...cells.map(([figure, margin]) => make("td", "", figure, ...small(margin))),
    ),
  );
  return [make("thead", "", make("tr", "", ...head)), make("tbody", "", ...body)];
}
