/** Which drawing each kind of part gets, and the parts that hold others. */

import type { ComponentChild, FunctionComponent } from "preact";
import { WORKING } from "../../shared/requests";
import type { Card, Props } from "../card";
import { Sign, Spoken } from "../icons";
import { type Kinds, named, type Part } from "../protocol";
import { inline, unmarked } from "../words";
import { Balance } from "./balance";
import { Diagram } from "./diagram";
import { Child, Figures, Meter, Strip, Text, Throws, Working } from "./displays";
import { Button, Buttons, Choice, Entry, ReadBack, Slider, Switch, Upload } from "./fields";
import { Grid } from "./grid";
import { Puck } from "./puck";
import { Ranking } from "./ranking";
import { Route } from "./route";
import { Sketch } from "./sketch";
import { Taps } from "./taps";
import { Tree } from "./tree";

const DRAWINGS: { [Kind in keyof Kinds]: FunctionComponent<Props<Kind>> } = {
  Balance,
  Button,
  Buttons,
  Child,
  Choice,
  Diagram,
  Entry,
  Figures,
  Fold,
  Grid,
  Meter,
  Puck,
  Ranking,
  ReadBack,
  Route,
  Row,
  Sheet,
  Sketch,
  Slider,
  Strip,
  Switch,
  Taps,
  Text,
  Throws,
  Tree,
  Upload,
  Working,
};

function drawing(part: Part, card: Card, key?: string, bare?: boolean) {
  const Drawing = DRAWINGS[part.is] as FunctionComponent<Props<keyof Kinds>>;
  return <Drawing key={key} part={part} card={card} bare={bare} />;
}

/** What a sheet or a tree holds in one place. */
export function cell(content: string | Part, card: Card): ComponentChild {
  if (typeof content !== "object") return inline(content);
  return drawing(content, card, identity(content), true);
}

/** What makes a part the same one in the next view, so that it keeps its elements. */
function identity(part: Part): string {
  if ("name" in part) return `${part.is} ${part.name}`;
  return part.is === "Text" ? part.tone : part.is;
}

/** A refusal or a long silence, and the name of the control that it belongs beside. */
export function trouble({ waiting, problem }: Card) {
  return waiting?.words && waiting.words !== WORKING ? waiting : problem;
}

export function Trouble({ words }: { words: string }) {
  return (
    <div class="ca-text ca-box" data-tone="error" role="alert">
      <Sign of="note" />
      <div>{words}</div>
    </div>
  );
}

export function column(parts: Part[], card: Card): ComponentChild[] {
  const [seen, met] = [new Map<string, number>(), trouble(card)];
  return parts.flatMap((part) => {
    const kind = identity(part);
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const drawn = drawing(part, card, `${kind} ${seen.get(kind)}`);
    const isHere = met && part.is !== "Row" && part.is !== "Fold" && named([part], met.name);
    return isHere ? [drawn, <Trouble key="trouble" words={met.words} />] : [drawn];
  });
}

function Row({ part: { columns, widths }, card }: Props<"Row">) {
  return (
    <div class="ca-row" data-columns={columns.length}>
      {columns.map((parts, place) => (
        <div class="ca-column" style={{ flexGrow: widths[place] ?? 1 }}>
          {column(parts, card)}
        </div>
      ))}
    </div>
  );
}

function Fold({ part, card }: Props<"Fold">) {
  return (
    <details class="ca-fold">
      <summary>
        <Sign of="down" />
        <span>{inline(part.label)}</span>
      </summary>
      <div class="ca-column">{column(part.parts, card)}</div>
    </details>
  );
}

const isFigure = (cell: unknown) => typeof cell === "string" && /^[^a-z]*\d[^a-z]*$/i.test(cell);
const isShort = (cell: unknown) => typeof cell === "string" && /\d/.test(cell) && cell.length < 15;

function Sheet({ part: { headings, rows, lights, total }, card }: Props<"Sheet">) {
  // A column of sentences reads from the left; figures line up on the right.
  const align = (place: number) =>
    rows.some(
      ({ [place]: each }) =>
        (typeof each === "string" && /^\W*[a-z]{2}/i.test(each) && !/\d/.test(each)) ||
        String(each).length > 28,
    )
      ? "ca-wordy"
      : undefined;
  return (
    <div class="ca-sheet" data-total={total} ref={fitted}>
      <table
        data-turns={headings.length > 7 && rows.length < 4}
        style={{ "--across": headings.length }}
      >
        <thead>
          <tr>
            {headings.map((heading, place) =>
              heading ? (
                <th scope="col" class={align(place)}>
                  {inline(heading)}
                </th>
              ) : (
                <td />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first = "", ...rest], row) => (
            <tr data-light={lights[row] === "plain" ? undefined : lights[row]}>
              <th
                scope="row"
                data-label={isFigure(first) ? unmarked(headings[0] ?? "") : undefined}
              >
                {cell(first, card)}
                <Spoken light={lights[row]} />
              </th>
              {rest.map((content, place) => (
                <td class={align(place + 1)} data-label={unmarked(headings[place + 1] ?? "")}>
                  {isShort(content) ? (
                    <span class="ca-unbroken">{cell(content, card)}</span>
                  ) : (
                    cell(content, card)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table that is too wide for its card has each row set out as a block of labelled figures. */
function fitted(box: HTMLElement | null) {
  if (!box) return undefined;
  const fit = () => {
    delete box.dataset.stacked;
    if (box.scrollWidth > box.clientWidth + 1) box.dataset.stacked = "";
  };
  // In the next frame, since fitting changes the size that is being watched.
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const each of [box, ...box.children]) sizes.observe(each);
  return () => sizes.disconnect();
}
