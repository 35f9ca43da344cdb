/** The HTML round the felt: the figures, the seats, the dealer's call and the controls. */

import { setText } from "../shared/dom";
import { chipPicture, seatColour } from "./chips";
import { dice, die, find, safe } from "./markup";
import type { Button, Faces, Figures, Printing, Snapshot } from "./protocol";

/** What a click on a spot does: put down a chip of this value, or use a tool. */
export type Tool = number | "take_down" | "call";

const FIGURES: [keyof Figures, label: string, meaning: string][] = [
  ["balance", "Balance", "The play money in your hand."],
  ["felt", "On the felt", "Your chips in play."],
  ["net", "Tonight", "Your wins less your losses."],
  ["staked", "Total staked", "Each stake, counted every time it is won, lost or tied."],
  ["cost", "Expected cost", "What those stakes lose on average: each times its house edge."],
];

const button = (attributes: string, words: string) =>
  `<button type="button" ${attributes}>${words}</button>`;

/** The chips, and the tool that takes them back. */
export function tray(chips: number[]): string {
  const chip = (value: number) =>
    button(`class="cl-chip" data-tool="${value}" aria-label="$${value} chip"`, chipPicture(value));
  const takeDown = button(
    'data-tool="take_down" title="Then choose a bet to take back"',
    "Take down",
  );
  return chips.map(chip).join("") + takeDown;
}

function markup({ chips, realDice, keepsScores }: Printing): string {
  const layer = (name: string, more: string) => `<svg class="${name}" ${more}></svg>`;
  const figures = FIGURES.map(
    ([key, name, meaning]) =>
      `<div title="${meaning}"><dt>${name}</dt><dd data-figure="${key}"></dd></div>`,
  );
  const picker = (name: string, which: number) =>
    `<div role="group" aria-label="${name}"><span>${name}</span>${[1, 2, 3, 4, 5, 6]
      .map((face) =>
        button(
          `data-die="${which}" data-face="${face}" aria-label="${name} ${face}"`,
          `<svg viewBox="0 0 28 28" aria-hidden="true">${die([14, 14], face, 26)}</svg>`,
        ),
      )
      .join("")}</div>`;
  return `
    <div class="cl-top"><dl class="cl-figures">${figures.join("")}</dl><div class="cl-group">
      ${button('data-do="edges" title="Shade each spot by its house edge"', "Edges")}
      ${keepsScores ? button('data-do="scores" title="The best nights on this computer"', "TOP 5") : ""}
      ${button('data-do="help"', "Help")}${button('data-do="cash_out"', "Cash out")}
    </div></div>
    <div class="cl-seats" role="group" aria-label="Players"></div>
    <div class="cl-stage">
      ${layer("cl-scenery", 'aria-hidden="true"')}
      ${layer("cl-felt", 'role="group" aria-label="Betting spots"')}
      ${layer("cl-pieces", "")}<canvas aria-hidden="true"></canvas>
      <dialog class="cl-card" tabindex="0"></dialog>
    </div>
    <div class="cl-dock"><div class="cl-dealer"><svg viewBox="0 0 64 30" aria-hidden="true"></svg>
      <p role="status" aria-atomic="true"><b></b> <span></span></p>
      ${button('data-do="pass_dice"', "Pass dice")}</div>
    ${realDice ? `<div class="cl-faces">${picker("First die", 0)}${picker("Second die", 1)}</div>` : ""}
    <div class="cl-controls">
      <div class="cl-group cl-tray" role="group" aria-label="Chips and tools">${tray(chips)}
        ${button('data-tool="call" title="Then choose a bet to call on or off"', "On/off")}
        ${button('data-do="list" title="The open bets as large buttons"', "List")}
      </div><div class="cl-group">
        ${button('data-do="undo"', "Undo")}
        ${button('data-do="clear"', "Clear")}${button('data-do="rebet"', "Rebet")}
        ${button('data-do="roll" class="cl-primary"', "Roll")}
      </div>
    </div></div>
    <div class="cl-tip" aria-hidden="true" hidden></div>`;
}

export class Frame {
  private seated = "";

  constructor(
    private readonly root: HTMLElement,
    printing: Printing,
    private readonly project: HTMLElement,
  ) {
    root.innerHTML = markup(printing);
    for (const name of printing.thrownBy ? ["roll", "cash_out"] : []) {
      find(root, `[data-do="${name}"]`).hidden = true;
    }
  }

  show(snapshot: Snapshot, showsChances: boolean): void {
    find(this.root, '[data-do="edges"]').hidden = !showsChances;
    for (const [key] of FIGURES) {
      setText(find(this.root, `[data-figure="${key}"]`), snapshot.figures[key]);
    }
    for (const [name, able] of Object.entries(snapshot.can)) {
      if (name !== "roll") this.enable(name as Button, able);
    }
    const spots = Object.values(snapshot.spots);
    find(this.root, '[data-do="roll"]').classList.toggle("cl-idle", !snapshot.can.roll);
    find(this.root, '[data-do="pass_dice"]').hidden = snapshot.seats.length < 2;
    find(this.root, '[data-tool="call"]').hidden = !spots.some((spot) => spot.held?.call);
    this.root.classList.toggle("cl-dice-only", snapshot.diceAlone);
    const home = find(
      this.root,
      snapshot.diceAlone ? ".cl-controls > :last-child" : ".cl-top > div",
    );
    if (this.project.parentNode !== home) home.prepend(this.project);
    if (snapshot.seats.length > 1) this.showSeats(snapshot);
  }

  /** A button that is off keeps the focus and still answers, with the reason. */
  enable(name: Button, able: boolean): void {
    find(this.root, `[data-do="${name}"]`).setAttribute("aria-disabled", String(!able));
  }

  /** Mark which buttons of a kind are switched on. */
  press(selector: string, isOn: (data: DOMStringMap) => boolean): void {
    for (const element of this.root.querySelectorAll<HTMLElement>(selector)) {
      element.setAttribute("aria-pressed", String(isOn(element.dataset)));
    }
  }

  say(strong: string, rest = "", faces: Faces | null = null, refused = false): void {
    const dealer = find(this.root, ".cl-dealer");
    dealer.classList.toggle("cl-refused", refused);
    find(dealer, "svg").innerHTML = faces ? dice([32, 15], faces, 28) : "";
    setText(find(dealer, "b"), strong);
    setText(find(dealer, "span"), rest);
    // A sheet hides the dealer and the figures.
    const echo = this.root.querySelector(".cl-foot p");
    const balance = find(this.root, '[data-figure="balance"]').textContent;
    if (echo) setText(echo, refused ? rest : `Balance ${balance}. ${rest}`);
  }

  private showSeats({ seats, seat: mine, shooter, can, ending }: Snapshot): void {
    const strip = find(this.root, ".cl-seats");
    const names = JSON.stringify(seats.map(({ name }) => name));
    if (names !== this.seated) {
      this.seated = names;
      const across = seats.length > 8 ? Math.ceil(seats.length / 2) : seats.length;
      this.root.style.setProperty("--cl-seat-rows", String(Math.ceil(seats.length / across)));
      strip.style.setProperty("--cl-across", String(across));
      strip.innerHTML = seats
        .map(({ name }, seat) =>
          button(
            `data-seat="${seat}" title="${safe(name)}"`,
            `<i style="background:${seatColour(seat)}">${seat + 1}</i> <span>${safe(name)}</span> <b></b> <em></em> ` +
              `<svg viewBox="0 0 16 16" role="img" aria-label="has the dice">${die([8, 8], 5, 15)}</svg>`,
          ),
        )
        .join("");
    }
    seats.forEach(({ balance, broke, won }, seat) => {
      const element = strip.children[seat] as HTMLElement;
      setText(find(element, "b"), balance);
      element.classList.toggle("cl-shooter", seat === shooter);
      setText(find(element, "em"), won);
      element.classList.toggle("cl-awaited", seat === shooter && !can.roll && !ending);
      element.classList.toggle("cl-broke", broke);
    });
    this.press("[data-seat]", (data) => data.seat === String(mine));
    setText(find(this.root, ".cl-figures dt"), seats[mine]?.name ?? "");
  }
}
