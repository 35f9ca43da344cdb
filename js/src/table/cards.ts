/** The cards that lie over the felt: how to play, and the end of a night. */

import { safe } from "./markup";
import type { Ending, Printing } from "./protocol";

const HOW_TO: [string, string][] = [
  ["Bet", "Pick a chip, then click a spot or drag the chip there. Shift-click fills a spot."],
  ["Learn", "Rest on any spot to see what it pays and what it costs."],
  ["Take down", "Press Take down and choose a bet, or drag its chips off the spot."],
  ["On/off", "Rests a bet, or wakes it. The button appears once you have a bet that allows it."],
  ["Throw", "Press Roll, or flick across the felt to the right."],
  [
    "Keys",
    "Tab and the arrows move. Enter bets, M fills, Delete takes down, O calls on or off, R rolls and U undoes. Digits pick a chip, or with real dice enter the faces.",
  ],
];

const list = (rows: [string, string][]) =>
  `<dl>${rows.map(([name, text]) => `<dt>${safe(name)}</dt><dd>${safe(text)}</dd>`).join("")}</dl>`;

function table(headings: string[], rows: [marked: boolean, ...(string | number)[]][]): string {
  const cells = (tag: string, values: (string | number)[]) =>
    values.map((value) => `<${tag}>${safe(value)}</${tag}>`).join("");
  const body = rows.map(
    ([marked, ...values]) =>
      `<tr${marked ? ' class="cl-tonight"' : ""}>${cells("td", values)}</tr>`,
  );
  return `<table><thead><tr>${cells("th", headings)}</tr></thead><tbody>${body.join("")}</tbody></table>`;
}

const header = (title: string, verb: string, words: string) =>
  `<div class="cl-card-top"><strong>${safe(title)}</strong>` +
  `<button type="button" data-do="${verb}" class="cl-primary">${words}</button></div>`;

export function helpCard({ heading, rules }: Printing): string {
  return (
    `${header("How to play", "help", "Close")}<div class="cl-columns">${list(HOW_TO)}` +
    `<div><b>${safe(heading)}</b>${list(rules)}</div></div>`
  );
}

export function endingCard({ title, seats, rolls, notes, top }: Ending): string {
  const night = table(
    [
      `After ${rolls} roll${rolls === 1 ? "" : "s"}`,
      "Balance",
      "Tonight",
      "Total staked",
      "Expected cost",
    ],
    seats.map(({ name, balance, net, staked, cost }) => [
      false,
      seats.length > 1 ? name : "You",
      balance,
      net,
      staked,
      cost,
    ]),
  );
  const best = table(
    ["TOP 5", "Score", "Rolls", "Total staked", "Expected cost"],
    top.map(({ score, rolls, staked, cost, tonight }, rank) => [
      tonight,
      `${rank + 1}${tonight ? " (tonight)" : ""}`,
      score,
      rolls,
      staked,
      cost,
    ]),
  );
  const caution = "These are the luckiest nights. On average, a night loses its expected cost.";
  return (
    header(title, "new_night", "New night") +
    night +
    (top.length ? best : "") +
    [...(top.length ? [caution] : []), ...notes].map((note) => `<p>${safe(note)}</p>`).join("")
  );
}
