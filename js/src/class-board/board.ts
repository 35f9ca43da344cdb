/** What the board holds besides Python's state: its requests, a complaint, and a question asked. */

import type { AnyModel, Host } from "@anywidget/types";
import { download } from "../shared/download";
import { type Reply, Requests } from "../shared/requests";
import { Slot } from "../shared/slot";
import type { Message, Projected, Traits } from "./protocol";

const LOOK_EVERY_MS = 400;
/** After a slow look it waits this many times as long, so that a large class is answered first. */
const REST = 8;
const MOST_REST_MS = 2000;

export class Board {
  readonly beside: Slot;
  readonly staged: Slot;
  complaint = "";
  /** Why the class cannot be seen just now. */
  lost = "";
  /** The button that has been pressed once, and asks whether that was meant. */
  asking = "";
  openProjector = () => {};
  private readonly requests: Requests<Message>;

  constructor(
    private readonly model: AnyModel<Traits>,
    host: Host,
    readonly draw: () => void,
    signal: AbortSignal,
  ) {
    this.beside = new Slot("cb-exhibit", host, signal);
    this.staged = new Slot("cb-exhibit", host, signal);
    const answered = ({ error = "", file }: Reply, message: Message, buffers?: DataView[]) => {
      if (file && buffers?.[0]) download(file, buffers[0]);
      const now = performance.now();
      if (message.do === "look") restsUntil = now + Math.min(REST * (now - asked), MOST_REST_MS);
      if (message.do === "look" && this.lost === error) return;
      if (message.do === "look") this.lost = error;
      else this.complaint = error;
      draw();
    };
    let asked = 0;
    let restsUntil = 0;
    this.requests = new Requests(model, { waiting() {}, answered }, signal);
    const timer = setInterval(() => {
      const isWanted = !document.hidden && !this.state.deleted && performance.now() >= restsUntil;
      if (!isWanted || this.requests.busy) return;
      asked = performance.now();
      this.requests.add({ message: { do: "look" } });
    }, LOOK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  get state() {
    return this.model.get("_state");
  }

  /** A button's request. A double click makes one. */
  press(message: Message): void {
    const text = JSON.stringify(message);
    if (this.requests.unanswered.some((each) => JSON.stringify(each) === text)) return;
    this.ask("");
    this.requests.add({ message });
  }

  ask(question: string): void {
    [this.asking, this.complaint] = [question, ""];
    this.draw();
  }

  select(card = "", student = ""): void {
    this.press({ do: "select", card, student });
  }

  /** On the projector's own window if there is one, and otherwise over this one. */
  project(what: Projected): void {
    this.press({ do: "project", what: { lesson: this.state.lesson, ...what } });
    if (!this.state.has_projector) this.openProjector();
  }
}
