import type { RenderProps } from "@anywidget/types";
import { listenToKeyboard } from "./keyboard";
import { listenToPointer } from "./pointer";
import type { Traits } from "./protocol";
import { View } from "./view";

function render({ model, el }: RenderProps<Traits>): () => void {
  const root = document.createElement("div");
  el.classList.add("craps-table-host");
  el.append(root);
  const view = new View(root, model);
  const listeners = new AbortController();
  listenToPointer(view, listeners.signal);
  listenToKeyboard(view, listeners.signal);
  return () => {
    listeners.abort();
    view.destroy();
    root.remove();
  };
}

export default { render };
