/** One request at a time. Changes made meanwhile merge, so a drag never queues stale work. */

import type { AnyModel } from "@anywidget/types";
import type { Action, Change, Traits, Value } from "./protocol";

const STOPPED = "Python has stopped or restarted. Run this cell again to get a working lab.";
const PATIENCE: [milliseconds: number, words: string][] = [
  [700, "Working…"],
  [5000, "Still waiting. Interrupt the kernel to stop; if it was restarted, run this cell again."],
];

interface Request {
  message: Change | Action;
  done?: (succeeded: boolean) => void;
}

interface Listener {
  waiting(words: string): void;
  answered(error: string): void;
}

export class Link {
  private readonly prefix = Math.random().toString(36).slice(2);
  private count = 0;
  /** The first has been sent. */
  private readonly queue: Request[] = [];
  private timers: number[] = [];

  constructor(
    private readonly model: AnyModel<Traits>,
    private readonly listener: Listener,
    signal: AbortSignal,
  ) {
    model.on("msg:custom", this.receive);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", this.receive);
      this.timers.forEach(clearTimeout);
    });
  }

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Whether Python has yet to hear the last of this control. */
  holds(name: string): boolean {
    return this.queue.some(
      ({ message }) => message.do === "set" && (name in message.values || name in message.texts),
    );
  }

  set(name: string, given: { value: Value } | { text: string }, draft = false): void {
    const unsent = this.queue.slice(1).at(-1)?.message;
    const change: Change =
      unsent?.do === "set" ? unsent : { do: "set", values: {}, texts: {}, draft };
    delete change.texts[name];
    if ("text" in given) change.texts[name] = given.text;
    else change.values[name] = given.value;
    change.draft = draft;
    if (change !== unsent) this.add({ message: change });
  }

  /** Resolves to whether Python did it. */
  act(message: Action): Promise<boolean> {
    return new Promise((done) => this.add({ message, done }));
  }

  private add(request: Request): void {
    if (this.queue.push(request) === 1) this.sendFirst();
  }

  private sendFirst(): void {
    const request = this.queue[0];
    if (!request) return;
    this.listener.waiting("");
    this.timers = PATIENCE.map(([delay, words]) =>
      window.setTimeout(() => this.listener.waiting(words), delay),
    );
    try {
      this.model.send({ ...request.message, id: `${this.prefix}-${++this.count}` });
    } catch {
      this.finish(STOPPED);
    }
  }

  private finish(error: string): void {
    this.timers.forEach(clearTimeout);
    this.queue.shift()?.done?.(!error);
    this.listener.answered(error);
    this.sendFirst();
  }

  /** Every view hears every reply. */
  private readonly receive = (reply: { id?: string; error?: string }): void => {
    if (reply.id === `${this.prefix}-${this.count}`) this.finish(reply.error ?? "");
  };
}
