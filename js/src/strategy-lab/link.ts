/** The lab's requests. Changes made meanwhile merge, so a drag never queues stale work. */

import { Requests } from "../shared/requests";
import type { Action, Change, Value } from "./protocol";

export class Link extends Requests<Change | Action> {
  /** Whether Python has yet to hear the last of this control. */
  holds(name: string): boolean {
    return this.unanswered.some(
      (message) => message.do === "set" && (name in message.values || name in message.texts),
    );
  }

  set(name: string, given: { value: Value } | { text: string }, draft = false): void {
    const { unsent } = this;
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
}
