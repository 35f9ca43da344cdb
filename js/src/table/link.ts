/** A view's line to Python: requests out, replies back, and word of a busy or stopped kernel. */

import type { AnyModel } from "@anywidget/types";
import type { Intent, Reply, Traits } from "./protocol";

const STOPPED = "Python has stopped or restarted. Run this cell again to get a working table.";
const PATIENCE: [milliseconds: number, words: string][] = [
  [700, "Waiting for Python, which may be busy with a cell…"],
  [10_000, "Still waiting for Python. If it was restarted, run this cell again."],
];

export class Link {
  private readonly prefix = Math.random().toString(36).slice(2);
  private count = 0;
  private readonly waiting = new Map<string, Intent["do"]>();
  private timers: number[] = [];

  /** `heard` gets each reply to this view, and each piece of news about the kernel. */
  constructor(
    private readonly model: AnyModel<Traits>,
    private readonly heard: (reply: Omit<Reply, "id">) => void,
  ) {
    model.on("msg:custom", this.receive);
  }

  isWaitingTo(verb: Intent["do"]): boolean {
    return [...this.waiting.values()].includes(verb);
  }

  send(intent: Intent): void {
    const id = `${this.prefix}-${this.count++}`;
    try {
      this.model.send({ ...intent, id });
    } catch {
      this.settle(...this.waiting.keys());
      this.heard({ error: STOPPED });
      return;
    }
    if (!this.waiting.size) {
      this.timers = PATIENCE.map(([delay, note]) =>
        window.setTimeout(() => this.heard({ note }), delay),
      );
    }
    this.waiting.set(id, intent.do);
  }

  destroy(): void {
    this.settle(...this.waiting.keys());
    this.model.off("msg:custom", this.receive);
  }

  private settle(...ids: string[]): void {
    for (const id of ids) this.waiting.delete(id);
    if (!this.waiting.size) this.timers.forEach(clearTimeout);
  }

  /** Every view hears every reply. One with no id answers a garbled request, so all show it. */
  private readonly receive = (reply: Reply): void => {
    if (reply.id && !this.waiting.has(reply.id)) return;
    this.settle(reply.id ?? "");
    this.heard(reply);
  };
}
