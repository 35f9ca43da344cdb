/** What a card shows now: Python's last view, under whatever the learner has done since. */

import type { AnyModel } from "@anywidget/types";
import { download } from "../shared/download";
import { type Reply, Requests } from "../shared/requests";
import { diceAtRest } from "../shared/throws";
import type { Children } from "./children";
import { news } from "./news";
import {
  type Control,
  type Kinds,
  type Message,
  named,
  type Part,
  type Traits,
  type View,
} from "./protocol";

const TYPING_PAUSE = 400;
/** Longer than a double click, and time enough to take in a number. */
const GLANCE = 600;

export const AGAIN = "If that is what you mean, press again.";

function readBack({ parts }: View): string {
  return parts.find((part) => part.is === "ReadBack")?.words ?? "";
}

export interface Props<Kind extends keyof Kinds> {
  part: Part<Kind>;
  card: Card;
  /** Inside a sheet or a tree, where a label is only spoken. */
  bare?: boolean;
}

export class Card {
  readonly id = Math.random().toString(36).slice(2);
  view;
  /** Python's refusal, or its silence, and the name of the control that met it. */
  problem?: { name: string; words: string };
  waiting?: { name: string; words: string };
  /** For a screen reader. */
  said = "";
  private readonly requests: Requests<Message>;
  /** What the learner has entered, until a view arrives that has taken it in. */
  private readonly drafts = new Map<string, unknown>();
  /** The entries whose text Python does not have, and is not being sent. */
  private readonly typed = new Set<string>();
  /** Whether a press was held back, since how the entry is read had not been seen. */
  held = false;
  private readBackSince = 0;
  private pause = 0;
  private following = 0;

  constructor(
    readonly model: AnyModel<Traits>,
    readonly children: Children,
    private readonly draw: () => void,
    private readonly signal: AbortSignal,
  ) {
    this.view = model.get("_view");
    this.requests = new Requests(
      model,
      {
        waiting: (words, message) => {
          this.waiting = { name: message.do, words };
          if (words) draw();
        },
        answered: (reply, message, buffers) => this.answered(reply, message, buffers),
        wanted: (message) => this.wanted(message),
      },
      signal,
    );
    model.on("change:_view", this.follow);
    signal.addEventListener("abort", () => {
      this.flush();
      model.off("change:_view", this.follow);
    });
  }

  get busy(): boolean {
    return this.requests.busy || this.following > 0;
  }

  value<Value>({ name, value }: Control<Value>): Value {
    return this.drafts.has(name) ? (this.drafts.get(name) as Value) : value;
  }

  set<Value>({ name }: Control<Value>, value: Value): void {
    this.flush();
    this.drafts.set(name, value);
    this.send(name);
    this.draw();
  }

  type(name: string, text: string): void {
    this.drafts.set(name, text);
    this.typed.add(name);
    this.held = false;
    clearTimeout(this.pause);
    this.pause = window.setTimeout(this.flush, TYPING_PAUSE);
    this.draw();
  }

  /** Send whatever has been typed. */
  readonly flush = (): void => {
    clearTimeout(this.pause);
    const names = [...this.typed];
    this.typed.clear();
    for (const name of names) this.send(name);
  };

  press(name: string, more?: Omit<Message, "do">): void {
    this.problem = undefined;
    this.flush();
    this.requests.add({ message: { do: name, copy: this.view.copy, ...more } });
    this.draw();
  }

  say(words: string): void {
    // A live region is silent unless its text changes.
    this.said = words === this.said ? `${words}\u00a0` : words;
    this.draw();
  }

  private send(name: string): void {
    if (this.problem?.name === name || !this.typed.size) this.problem = undefined;
    const [{ unsent }, value] = [this.requests, this.drafts.get(name)];
    if (unsent?.do === name && "value" in unsent && !unsent.enter) unsent.value = value;
    else this.requests.add({ message: { do: name, value, copy: this.view.copy } });
  }

  /** A second click may find its button gone, and an answer must not go in without its text. */
  private wanted(message: Message): boolean {
    const { asks, parts } = this.model.get("_view");
    const part = named([...asks, ...parts], message.do);
    const submits = message.enter || (part?.is === "Button" && part.main);
    if (submits && named(parts, message.do) && this.holdsBack()) return false;
    return !!part?.enabled && !(submits && this.problem && this.typed.has(this.problem.name));
  }

  /** A guess cannot be changed, so it goes in only after its reading has been in sight. */
  private holdsBack(): boolean {
    const words = readBack(this.model.get("_view"));
    const isSeen = words === readBack(this.view) && performance.now() - this.readBackSince > GLANCE;
    if (!words || isSeen) return false;
    this.held = true;
    this.readBackSince = performance.now();
    this.say(`${words} ${AGAIN}`);
    return true;
  }

  private answered({ error, file }: Reply, message: Message, buffers?: DataView[]): void {
    this.waiting = undefined;
    if (error) {
      this.problem = { name: message.do, words: error };
      const part = named(this.model.get("_view").parts, message.do);
      // Refused text stays in its box, to be mended.
      if (part?.is === "Entry" && part.value !== this.value(part)) this.typed.add(part.name);
    }
    if (file && buffers?.[0]) download(file, buffers[0]);
    this.follow();
  }

  private readonly follow = async (): Promise<void> => {
    const { follows } = this.model.get("_view");
    this.following++;
    await (follows && diceAtRest(follows));
    this.following--;
    if (this.signal.aborted) return;
    const before = this.view;
    this.view = this.model.get("_view");
    if (before.copy && this.view.copy !== before.copy) {
      this.typed.clear();
      this.said = "";
    }
    if (this.view.copy !== before.copy || (before.asks.length && !this.view.asks.length)) {
      // What was typed before "Are you still you?" goes in after a yes, and to nobody else.
      this.problem = undefined;
      this.flush();
    }
    if (readBack(before) !== readBack(this.view)) this.readBackSince = performance.now();
    for (const name of this.drafts.keys()) {
      const held = this.requests.unanswered.some((message) => message.do === name);
      if (!held && !this.typed.has(name)) this.drafts.delete(name);
    }
    const again = this.held && readBack(this.view) ? ` ${AGAIN}` : "";
    const fresh = news(before, this.view);
    if (fresh) this.said = fresh + again;
    this.draw();
  };
}
