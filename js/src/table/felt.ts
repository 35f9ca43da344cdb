/** The cloth and its spots. What lies on it is in `pieces.ts`. */

import { casinoPlan } from "./layout/casino";
import { gamePlan } from "./layout/games";
import { emptyPlan, inset, Offer, type Plan, type Zone } from "./layout/plan";
import { uprightPlan, WALL } from "./layout/upright";
import { type Box, boxPath, centre, find, paragraph, safe } from "./markup";
import { FLOOR, onPhone, type Point, type Size, VIEW } from "./projection";
import { type Facts, own, type Printing, type Snapshot } from "./protocol";
import { scenery, uprightScenery } from "./scenery";
import { describe } from "./tip";

/** In pixels. A felt stands upright on a phone's screen, or in a narrow part of a larger one. */
const UPRIGHT_UNDER = 480;
/** Outside these widths an upright felt is scaled, and not laid out afresh. */
const UPRIGHT_WIDTH = { least: 240, most: 420 };

export class Felt {
  plan: Plan = emptyPlan();
  /** The title of the open panel. */
  panel: string | undefined;
  private planned: string | undefined;
  private elements = new Map<Zone, SVGGElement>();

  private painted = "";
  private readonly id = `cl${Math.random().toString(36).slice(2)}`;
  private readonly svg: SVGSVGElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly printing: Printing,
  ) {
    this.svg = find(root, ".cl-felt");
  }

  /** The size of an upright table, with any panel that is open. */
  get upright(): Size | undefined {
    const { upright, panels } = this.plan;
    const { y = 0, h = 0 } = panels.find(({ title }) => title === this.panel)?.cover ?? {};
    return upright && { ...upright, height: Math.max(upright.height, y + h + 11) };
  }

  /** Where the dealer's chips come from, and where the player's go. */
  get hands(): { dealer: Point; player: Point } {
    const { upright } = this;
    return upright
      ? { dealer: [upright.width / 2, WALL - 20], player: [upright.width / 3, upright.height + 20] }
      : {
          dealer: [FLOOR.right - 130, FLOOR.top + 10],
          player: [FLOOR.left + 130, FLOOR.bottom + 30],
        };
  }

  /** The width to lay an upright table out in, or 0 for a wide one. */
  uprightWidth({ diceAlone }: Snapshot): number {
    const { least, most } = UPRIGHT_WIDTH;
    // Out of the page, it goes by what it was, or by the screen.
    const width = this.root.clientWidth || this.plan.upright?.width || innerWidth;
    if (diceAlone) return 0;
    const stands = onPhone() || width < UPRIGHT_UNDER;
    return stands ? Math.max(least, Math.min(most, width)) : 0;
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
    this.paint();
    const isHeld = (name = "") => snapshot.seats.some(({ bets }) => own(bets, name));
    this.svg.classList.toggle("cl-shaded", shaded);
    for (const [zone, group] of this.elements) {
      const { name } = zone.spot;
      const now = own(snapshot.spots, name) ?? {};
      const present = !zone.needs || isHeld(zone.needs);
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
    for (const caption of this.svg.querySelectorAll<SVGElement>("[data-unless]")) {
      caption.classList.toggle("cl-gone", isHeld(caption.dataset.unless));
    }
    for (const tab of this.svg.querySelectorAll<SVGElement>("[data-tab]")) {
      tab.setAttribute("aria-expanded", String(tab.dataset.tab === this.panel));
    }
    for (const cover of this.svg.querySelectorAll<SVGElement>("[data-cover]")) {
      cover.classList.toggle("cl-gone", cover.dataset.cover !== this.panel);
    }
  }

  /** The scenery, and the size of each layer over it. */
  private paint(): void {
    const [{ root, upright }, { look }, id] = [this, this.printing, this.id];
    const { width, height } = upright ?? VIEW;
    const viewBox = `0 0 ${width} ${height}`;
    if (viewBox === this.painted) return;
    this.painted = viewBox;
    root.classList.toggle("cl-upright", !!upright);
    find(root, ".cl-stage").style.aspectRatio = `${width} / ${height}`;
    for (const layer of root.querySelectorAll(".cl-stage > svg"))
      layer.setAttribute("viewBox", viewBox);
    find(root, ".cl-scenery").innerHTML = upright
      ? uprightScenery(look, id, upright, WALL)
      : scenery(look, id);
  }

  private layOut(snapshot: Snapshot): void {
    const spots = this.printing.spots.filter((spot) => own(snapshot.spots, spot.name));
    const [offer, width] = [new Offer(spots), this.uprightWidth(snapshot)];
    const names = [width, ...spots.map((spot) => spot.name)].join("\n");
    if (names === this.planned) return;
    this.planned = names;
    const widePlan = this.printing.look === "casino" ? casinoPlan : gamePlan;
    const plan = width ? uprightPlan(this.printing, offer, width) : widePlan(this.printing, offer);
    this.plan = plan;
    if (!plan.panels.some(({ title }) => title === this.panel)) this.panel = undefined;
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
      ({ title, tab, art, cover = plan.cover }) =>
        `<g data-tab="${title}" role="button" tabindex="0" aria-label="${title}">` +
        `<path d="${boxPath(tab, 8)}"/>${paragraph(inset(tab, 3), title, width ? 14 : 16, "cl-small")}</g>` +
        `<g data-cover="${title}"><path d="${boxPath(cover ?? tab, 8)}" class="cl-cover"/>` +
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
  const { spot, box, outline, art, line = "solid", nudge = 0 } = zone;
  const name = safe(spot.name);
  return (
    `<g data-spot="${name}" style="--cl-nudge:${-nudge}px"><path d="${outline}" class="cl-area cl-line-${line}"/>` +
    `<g class="cl-art" aria-hidden="true">${art}</g>` +
    `<g data-bet="${name}" role="button" tabindex="0">` +
    `<path d="${boxPath(box)}" class="cl-button"/></g></g>`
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
