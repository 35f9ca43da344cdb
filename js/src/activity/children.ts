/** The charts and felts in a card. Each is drawn once, and keeps its element wherever it moves. */

import type { Host } from "@anywidget/types";
import { embed } from "../shared/notebook";
import { everyPart, type Part } from "./protocol";

export class Children {
  private readonly drawn = new Map<string, { el: HTMLElement; view: AbortController }>();

  constructor(
    private readonly host: Host,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.keepOnly([]));
  }

  place(slot: HTMLElement, { reference, watch }: Part<"Child">): void {
    const { el } = this.drawn.get(reference) ?? this.draw(reference);
    if (el.parentNode !== slot) slot.replaceChildren(el);
    el.classList.toggle("ca-watched", watch);
    guard(el);
  }

  keepOnly(parts: Part[]): void {
    const kept = everyPart(parts).map((part) => part.is === "Child" && part.reference);
    for (const [reference, { view }] of this.drawn) {
      if (kept.includes(reference)) continue;
      view.abort();
      this.drawn.delete(reference);
    }
  }

  private draw(reference: string) {
    const child = { el: document.createElement("div"), view: new AbortController() };
    this.drawn.set(reference, child);
    // A felt builds itself later, and again for another night.
    new MutationObserver(() => guard(child.el)).observe(child.el, { childList: true });
    embed(this.host, reference, child.el, child.view.signal);
    return child;
  }
}

/** Of a felt that is only to be watched, leave just the figures and the dealer's call in reach. */
function guard(el: HTMLElement): void {
  const watched = el.classList.contains("ca-watched");
  for (const piece of el.querySelectorAll<HTMLElement>(".cl-stage, .cl-seats")) {
    piece.inert = watched;
  }
}
