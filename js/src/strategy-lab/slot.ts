/** A place for another widget, such as a chart or a felt, which Python may swap. */

import type { Host } from "@anywidget/types";
import { embed } from "../shared/notebook";
import { make } from "./dom";

export class Slot {
  readonly root: HTMLElement;
  private reference: string | null = null;
  private view = new AbortController();

  constructor(
    part: string,
    private readonly host: Host,
    signal: AbortSignal,
  ) {
    this.root = make("div", part);
    signal.addEventListener("abort", () => this.view.abort());
  }

  async show(reference: string | null): Promise<void> {
    if (reference === this.reference) return;
    this.reference = reference;
    this.view.abort();
    this.view = new AbortController();
    const [{ signal }, el] = [this.view, make("div")];
    this.root.replaceChildren(el);
    if (reference) await embed(this.host, reference, el, signal);
  }
}
