/** What a spot says about itself, on hover or focus and to a screen reader. */

import { tipsAreHeld } from "./held-tips";
import { safe } from "./markup";
import { type Facts, own, type Snapshot, type Spot } from "./protocol";

const MOST_HOLDERS = 4;

/** The most pressing line comes first: why it is closed, or what the player has on it. */
export function describe(spot: Spot, snapshot: Snapshot, facts: Facts) {
  const now = own(snapshot.spots, spot.name) ?? {};
  const known = own(facts, spot.name);
  const { held } = now;
  const notes: string[] = [];
  if (held) {
    const state = held.working ? "" : ", off for now";
    notes.push(`You have ${held.text} here${state}.${held.locked ? ` ${held.locked}` : ""}`);
  } else if (now.closed) {
    notes.push(now.closed);
  }
  const figures: [string, string][] = [["Pays", now.pays ?? spot.pays]];
  if (known && !(spot.flat && now.chanceNow)) {
    figures.push([now.chanceNow ? "Chance when made" : "Chance to win", known.chance]);
  }
  if (now.chanceNow) figures.push([`Chance now`, now.chanceNow]);
  if (known) figures.push(["House edge", `${known.edge} per bet`]);
  if (now.takes) figures.push(["Takes", now.takes]);
  const holders = snapshot.seats.flatMap(({ name, bets }, seat) => {
    const stake = seat !== snapshot.seat && own(bets, spot.name);
    return stake ? `${name} ${stake}` : [];
  });
  if (holders.length) {
    const more = holders.length - MOST_HOLDERS;
    figures.push([
      "Also",
      holders.slice(0, MOST_HOLDERS).join(", ") + (more > 0 ? ` and ${more} more` : ""),
    ]);
  }
  const lines = [...notes, ...figures.map((pair) => pair.join(" ")), spot.rule];
  return { title: spot.title, notes, figures, lines };
}

export class Tip {
  constructor(private readonly element: HTMLElement) {}

  /** Beside the spot, on whichever side of it has room. */
  show(spot: Spot, over: Element, snapshot: Snapshot, facts: Facts): void {
    const { title, notes, figures } = describe(spot, snapshot, facts);
    const { element } = this;
    element.innerHTML =
      `<strong>${safe(title)}</strong><p>${safe(spot.rule)}</p><dl>` +
      figures.map(([name, value]) => `<dt>${safe(name)}</dt><dd>${safe(value)}</dd>`).join("") +
      `</dl>${notes.map((note) => `<p class="cl-tip-note">${safe(note)}</p>`).join("")}`;
    element.hidden = false;
    element.classList.toggle("cl-tip-held", tipsAreHeld());
    const frame = element.offsetParent?.getBoundingClientRect();
    if (!frame) return;
    const box = over.getBoundingClientRect();
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    const above = box.top - frame.top - height - 10;
    const below = box.bottom - frame.top + 8;
    const left = box.left + box.width / 2 - frame.left - width / 2;
    element.style.top = `${above >= 0 || below + height > frame.height ? Math.max(0, above) : below}px`;
    element.style.left = `${Math.max(4, Math.min(left, frame.width - width - 4))}px`;
  }

  hide(): void {
    this.element.hidden = true;
  }
}
