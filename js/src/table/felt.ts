/** The cloth and its spots. What lies on it is in `pieces.ts`. */

import { casinoPlan } from "./layout/casino";
import { gamePlan } from "./layout/games";
import { emptyPlan, Offer, type Plan, within, type Zone } from "./layout/plan";
import { type Box, boxPath, centre, find, label, safe } from "./markup";
import { FLOOR, type Point } from "./projection";
import { type Facts, own, type Printing, type Snapshot } from "./protocol";
import { casino } from "./scenery/casino";
import { hazard } from "./scenery/hazard";
import { street } from "./scenery/street";
import { describe } from "./tip";

const SCENERY = { casino, street, hazard };

export class Felt {
  plan: Plan = emptyPlan();
  /** The title of the open panel. */
  panel: string | undefined;
  private planned: string | undefined;
  private elements = new Map<Zone, SVGGElement>();

  constructor(
    scenery: SVGSVGElement,
    private readonly svg: SVGSVGElement,
    private readonly printing: Printing,
  ) {
    const { under, over } = SCENERY[printing.look](`cl${Math.random().toString(36).slice(2)}`);
    scenery.innerHTML = under + over;
  }

  zone(name: string | null | undefined): Zone | undefined {
    return this.plan.zones.find((zone) => zone.spot.name === name);
  }

  /** The zone that an element, such as an event's target, is part of. */
  zoneAt(target: EventTarget | null): Zone | undefined {
    const group =
      target instanceof Element && this.svg.contains(target) && target.closest("[data-spot]");
    return group ? this.zone(group.getAttribute("data-spot")) : undefined;
  }

  element(zone: Zone): SVGGElement | undefined {
    return this.elements.get(zone);
  }

  /** Whether some spot would be under 24 px on a felt 480 px wide. */
  get hasSmallSpots(): boolean {
    return this.plan.zones.some(({ box }) => Math.min(box.w, box.h) < 50);
  }

  /** Whether a zone is in the open panel, or on cloth that no panel covers. */
  inSight(zone: Zone): boolean {
    if (zone.panel) return zone.panel === this.panel;
    const { cover } = this.plan;
    return !(this.panel && cover && contains(cover, centre(zone.box)));
  }

  /** Where a bet's chips are seen to be: on its spot, or else at its panel's tab. */
  chipsAt(zone: Zone): Point {
    const panel = this.plan.panels.find(({ title }) => title === zone.panel);
    return panel && !this.inSight(zone) ? centre(panel.tab) : zone.chip;
  }

  /** From the page's coordinates to the felt's. */
  fromPage(x: number, y: number): Point {
    const point = new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return [point.x, point.y];
  }

  show(snapshot: Snapshot, facts: Facts, shaded: boolean): void {
    this.layOut(snapshot);
    this.svg.classList.toggle("cl-shaded", shaded);
    for (const [zone, group] of this.elements) {
      const { name } = zone.spot;
      const now = own(snapshot.spots, name) ?? {};
      const present = !zone.needs || snapshot.seats.some(({ bets }) => own(bets, zone.needs ?? ""));
      group.classList.toggle("cl-gone", !(present && this.inSight(zone)));
      group.classList.toggle("cl-closed", !!now.closed && !now.held);
      group.classList.toggle("cl-held", !!now.held && !shaded);
      group.classList.toggle("cl-wanted", snapshot.wanted[0] === name);
      const edge = shaded ? own(facts, name)?.edgeValue : undefined;
      group.style.setProperty("--cl-shade", edge === undefined ? null : shade(edge));
      const { title, lines } = describe(zone.spot, snapshot, facts);
      find(group, "[data-bet]").setAttribute(
        "aria-label",
        [title, ...lines].join(". ").replaceAll("..", "."),
      );
      group.querySelectorAll(".cl-step").forEach((step, index) => {
        step.classList.toggle("cl-reached", !!now.held?.reached?.[index]);
      });
    }
    for (const element of this.svg.querySelectorAll<SVGElement>("[data-point]")) {
      element.classList.toggle("cl-point", element.dataset.point === String(snapshot.point));
    }
    for (const tab of this.svg.querySelectorAll<SVGElement>("[data-tab]")) {
      tab.setAttribute("aria-expanded", String(tab.dataset.tab === this.panel));
    }
    for (const cover of this.svg.querySelectorAll<SVGElement>("[data-cover]")) {
      cover.classList.toggle("cl-gone", cover.dataset.cover !== this.panel);
    }
  }

  private layOut(snapshot: Snapshot): void {
    const spots = this.printing.spots.filter((spot) => own(snapshot.spots, spot.name));
    const names = spots.map((spot) => spot.name).join("\n");
    if (names === this.planned) return;
    this.planned = names;
    const plan = (this.printing.look === "casino" ? casinoPlan : gamePlan)(
      this.printing,
      new Offer(spots),
    );
    this.plan = plan;
    if (plan.zones.every((zone) => zone.panel)) this.panel = plan.panels[0]?.title;

    const inPanel = (title?: string) =>
      plan.zones
        .filter((zone) => zone.panel === title)
        .map(zoneMarkup)
        .join("");
    const points = [...plan.points];
    const lit = points.map(
      ([point, { lit }]) => `<path d="${lit}" class="cl-lit" data-point="${point}"/>`,
    );
    const numerals = points.map(
      ([point, { numeral, shift }]) =>
        `<g class="cl-numeral" data-point="${point}" style="--cl-shift:${-shift}px">${numeral}</g>`,
    );
    const panels = plan.panels.map(
      ({ title, tab, art }) =>
        `<g data-tab="${title}" role="button" tabindex="0" aria-label="${title}">` +
        `<path d="${boxPath(tab, 8)}"/>${label(within(tab, 0.5), title, 17, "cl-small", tab.w - 10)}</g>` +
        `<g data-cover="${title}"><path d="${boxPath(plan.cover ?? tab, 8)}" class="cl-cover"/>` +
        `<g aria-hidden="true">${art}</g>${inPanel(title)}</g>`,
    );
    this.svg.innerHTML =
      `<g aria-hidden="true">${lit.join("")}</g>${inPanel()}` +
      `<g aria-hidden="true" class="cl-print">${plan.art}${numerals.join("")}</g>${panels.join("")}`;
    const groups = [...this.svg.querySelectorAll<SVGGElement>("[data-spot]")];
    this.elements = new Map(groups.map((group) => [this.zoneAt(group) as Zone, group]));
  }
}

function zoneMarkup(zone: Zone): string {
  const { spot, box, outline, art, aside = "", line = "solid", nudge = 0 } = zone;
  const name = safe(spot.name);
  return (
    `<g data-spot="${name}" style="--cl-nudge:${-nudge}px"><path d="${outline}" class="cl-area cl-line-${line}"/>` +
    `<g class="cl-art" aria-hidden="true">${aside}</g>` +
    `<g data-bet="${name}" role="button" tabindex="0">` +
    `<path d="${boxPath(box)}" class="cl-button"/><g class="cl-art">${art}</g></g></g>`
  );
}

function contains({ x, y, w, h }: Box, [px, py]: Point): boolean {
  return px >= x && px <= x + w && py >= y && py <= y + h;
}

/** From blue for a fair bet to red for the dearest. The figure is printed on the spot too. */
function shade(edge: number): string {
  const dearness = Math.round(100 * Math.min(1, Math.sqrt(Math.max(0, edge) / 0.17)));
  return `color-mix(in oklab, #a8200d ${dearness}%, #0f5fa8)`;
}

/** Where the dealer's chips come from, and where the player's go. */
export const DEALER: Point = [FLOOR.right - 130, FLOOR.top + 10];
export const PLAYER: Point = [FLOOR.left + 130, FLOOR.bottom + 30];
