// A chart on a projector, its own or another widget's.
import type { AnyModel } from "@anywidget/types";
import { Projector, sceneOf } from "../shared/projector";
import { Past } from "../shared/projector-past";
import { Show } from "../shared/projector-show";
import type { Picture, State } from "./picture";
import { veiled } from "./veil";

export class Projected {
  readonly button: HTMLButtonElement;
  private readonly show: Show | undefined;
  private readonly past = new Past<string>();
  private scene = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly model: AnyModel<State>,
    signal: AbortSignal,
  ) {
    this.show = this.table.felt ? this.clicker(signal) : undefined;
    const projector = this.show?.projector ?? revealer(root, signal);
    this.button = projector.button;
    projector.stage.classList.add("craps-chart-projected");
    projector.changed = (open) => {
      this.show?.reset();
      if (open) projector.set({ veiled: true });
    };
    const remember = () => {
      if (!sceneOf(root)) return;
      const moment = this.table.moment;
      this.past.add(moment, model.get("_picture"));
      this.show?.shown(moment);
    };
    model.on("change:_table", remember);
    signal.addEventListener("abort", () => model.off("change:_table", remember));
  }

  /** The picture to draw in place of the present one. */
  seen(present: string): Picture {
    const scene = sceneOf(this.root);
    const picture: Picture = JSON.parse(
      (scene && scene.moment !== null && this.past.at(scene.moment)) || present,
    );
    if (scene && !scene.named) picture.title = this.table.felt?.unnamed ?? picture.title;
    return scene?.veiled ? veiled(picture, !!this.model.get("_follows")) : picture;
  }

  /** Whether this chart's scene has changed since this was last asked. */
  followScene(): boolean {
    const [before, scene] = [this.scene, sceneOf(this.root)];
    if (!scene) this.past.forget();
    else if (!before) this.past.add(this.table.moment, this.model.get("_picture"));
    this.scene = scene ? JSON.stringify(scene) : "";
    return this.scene !== before;
  }

  private get table(): State["_table"] {
    return this.model.get("_table");
  }

  /** A live chart throws its table's dice, which nobody sees, so they do not tumble. */
  private clicker(signal: AbortSignal): Show {
    const subject = {
      moment: () => this.table.moment,
      rolling: () => false,
      land: () => {},
      hasSecrets: () => !!this.table.felt?.hasSecrets,
      hasCharts: () => true,
      hasNames: () => !!this.table.felt?.unnamed,
      ended: () => !!this.table.felt?.ended,
      tumbles: false,
    };
    return new Show(this.root, "chart", this.model as AnyModel, subject, {}, signal);
  }
}

/** With no dice to throw, forward reveals and back hides again. */
function revealer(root: HTMLElement, signal: AbortSignal): Projector {
  const veil = (veiled: boolean) => projector.set({ veiled });
  const isVeiled = () => projector.scene.veiled;
  const projector: Projector = new Projector(
    root,
    "chart",
    {
      back: { words: () => "Hide", press: () => veil(true), able: () => !isVeiled() },
      forward: { words: () => "Show", press: () => veil(false), able: isVeiled },
      reveal: {
        words: () => (isVeiled() ? "Reveal" : "Hide answers"),
        press: () => veil(!isVeiled()),
      },
    },
    signal,
  );
  return projector;
}
