/** The parts that are drawn afresh from each state. */

import { action, make, named } from "./dom";
import type { Ask, Source, State } from "./protocol";

const EXAMPLES: [shape: string, rows: string[]][] = [
  ["Pairs of faces", ["Name,Die 1,Die 2", "Seat 1,3,4", "Seat 1,6,6"]],
  ["Totals in order", ["Throw,Seat 1,Seat 2", "1,7,4", "2,12,9"]],
  ["Tallies of totals", ["Name,2,3,…,12", "Seat 1,1,2,…,0", "Seat 2,0,3,…,1"]],
  ["Wins out of games", ["Name,Wins,Games", "Seat 1,9,20", "Seat 2,12,20"]],
];

/** What an empty box shows in the place of results. */
export function examples(): HTMLElement {
  const tables = EXAMPLES.map(([shape, rows]) => {
    const [headings = [], ...cells] = rows.map((row) => row.split(","));
    return table(headings, cells, make("caption", "", shape));
  });
  return make(
    "div",
    "examples",
    make(
      "p",
      "",
      "Any of these will do, with a row or a column for each student. So will a form's responses.",
    ),
    make("div", "", ...tables),
  );
}

export function sourceItems({ sources }: State, ask: Ask): HTMLElement[] {
  return sources.map(({ name, label, gave, failed, editable, settled }) => {
    const press = (words: string, verb: "remove" | "edit" | "settle") =>
      action(words, () => ask({ do: verb, name }), `${words} ${label}`);
    const item = make(
      "li",
      "",
      make("span", "grow", make("b", "", label), make("small", "", gave)),
    );
    item.dataset.failed = String(failed);
    if (settled) item.append(press("Reread", "settle"));
    if (editable) item.append(press("Edit", "edit"));
    item.append(press("Remove", "remove"));
    return item;
  });
}

export function sourceButtons({ sources, removed }: State, ask: Ask): HTMLElement[] {
  const all = action("Remove all", () => ask({ do: "remove", name: null }));
  const undo = action(`Put back ${removed}`, () => ask({ do: "undo" }));
  return [...(sources.length > 1 ? [all] : []), ...(removed ? [undo] : [])];
}

export function questions({ sources }: State, ask: Ask): HTMLElement[] {
  return sources.flatMap(({ name, label, question }: Source) => {
    if (!question) return [];
    const choices = Object.entries(question.choices).map(([value, words]) =>
      action(words, () => ask({ do: "settle", name, [question.argument]: value })),
    );
    const words = make("p", "", make("b", "", `${label}: `), `${question.words} Which is it?`);
    const group = make("div", "question", words, make("div", "bar", ...choices));
    return [named(group, `How to read ${label}`, "group")];
  });
}

/** A row of buttons of which one is down. With nothing to choose between, there is none. */
export function tabs(
  part: "chart" | "dice",
  choices: Record<string, string>,
  chosen: string,
  ask: Ask,
): HTMLElement[] {
  const buttons = Object.entries(choices).map(([value, words]) => {
    const tab = action(words, () => ask({ do: "set", [part]: value }));
    tab.setAttribute("aria-pressed", String(value === chosen));
    return tab;
  });
  const name = part === "chart" ? "Chart" : "Dice";
  return buttons.length > 1 ? [named(make("div", "bar", ...buttons), name, "group")] : [];
}

export function findings({ test, facts }: State): HTMLElement[] {
  const list = facts.length
    ? [make("ul", "facts", ...facts.map((fact) => make("li", "", fact)))]
    : [];
  if (!test) return list;
  const heading = make("p", "", make("b", "", "Are the dice fair? "), `${test.figures}.`);
  const warning = test.warning ? [make("p", "", make("b", "", "Take care. "), test.warning)] : [];
  return [make("div", "test", heading, make("p", "", test.reading), ...warning), ...list];
}

export function problemTable({ problems }: State): HTMLElement {
  return table(["Source", "Row", "Column", "What is wrong"], problems);
}

function table(headings: string[], rows: string[][], ...caption: HTMLElement[]): HTMLElement {
  const heads = headings.map((words) => Object.assign(make("th", "", words), { scope: "col" }));
  const lines = rows.map((row) => make("tr", "", ...row.map((cell) => make("td", "", cell))));
  const head = make("thead", "", make("tr", "", ...heads));
  return make("table", "", ...caption, head, make("tbody", "", ...lines));
}
