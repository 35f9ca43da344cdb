import type { AnyModel, Host, RenderProps } from "@anywidget/types";
import { guarded } from "../shared/guarded";
import { listenToKeyboard } from "./keyboard";
import { listenToPointer } from "./pointer";
import type { Traits } from "./protocol";
import { View } from "./view";

function render({ model, el, host }: RenderProps<Traits>): () => void {
  el.classList.add("craps-table-host");
  let [built, remove] = [build(model), mount(model, el, host)];
  const follow = () => {
    if (built === build(model)) return;
    remove();
    [built, remove] = [build(model), mount(model, el, host)];
  };
  model.on("change:_snapshot", follow);
  return () => {
    model.off("change:_snapshot", follow);
    remove();
  };
}

/** What a view is built round. Another night at the same table can differ in these. */
function build(model: AnyModel<Traits>): string {
  return `${model.get("_printing").realDice} ${model.get("_snapshot").seats.length}`;
}

function mount(model: AnyModel<Traits>, el: HTMLElement, host: Host): () => void {
  const root = document.createElement("div");
  el.append(root);
  const listeners = new AbortController();
  const view = new View(root, model, host, listeners.signal);
  listenToPointer(view, listeners.signal);
  listenToKeyboard(view, listeners.signal);
  return () => {
    listeners.abort();
    view.destroy();
    root.remove();
  };
}

export default { render: guarded("The table", render) };
