/** JupyterLab keeps a closed widget's model, and its last view, until the page is reloaded. */

import type { Raw } from "./raw";

/** Our own traits, and not those by which ipywidgets knows a model. */
const OURS = /^_(?!model_|view_(name|module|count)|dom_)/;

export class Emptying {
  private views = 0;
  private closed = false;

  constructor(private readonly raw: Raw) {
    raw.once?.("destroy", () => {
      this.closed = true;
      this.emptyLater();
    });
  }

  /** A view inside another widget can outlive the model's closing, and still reads it. */
  follow(el: HTMLElement, removed: AbortSignal): void {
    this.views++;
    removed.addEventListener("abort", () => {
      this.views--;
      el.replaceChildren();
      this.emptyLater();
    });
  }

  /** After the view's own last words. */
  private emptyLater(): void {
    setTimeout(() => {
      const { raw } = this;
      if (!this.closed || this.views || !raw.attributes) return;
      for (const name of Object.keys(raw.attributes)) {
        if (OURS.test(name)) delete raw.attributes[name];
      }
      raw.changed = raw._previousAttributes = {};
    });
  }
}
