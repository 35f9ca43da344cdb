/**
 * The module of every widget, which loads the widget's own code and styles once for the page.
 *
 * anywidget makes a new module for each widget, which a browser never lets go, and rewrites its
 * style sheet, which restyles the page.
 */

import type { InitializeProps, Render, RenderProps } from "@anywidget/types";
import { noteArrival } from "../shared/arrivals";
import { revive } from "./revive";

type Traits = { _bundle: { code: string; styles: string } };
type Module = { default: { render: Render<Traits> } };

const page = globalThis as {
  __crapsModules?: Map<string, Promise<Module>>;
  __crapsTexts?: Map<string, string>;
};

/** The page's one copy of a text. */
function shared(text: string, whenNew?: () => void): string {
  page.__crapsTexts ??= new Map();
  const known = page.__crapsTexts.get(text);
  if (known !== undefined) return known;
  page.__crapsTexts.set(text, text);
  whenNew?.();
  return text;
}

function moduleOf(code: string): Promise<Module> {
  page.__crapsModules ??= new Map();
  const modules = page.__crapsModules;
  let loading = modules.get(code);
  if (!loading) {
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    loading = import(url).finally(() => URL.revokeObjectURL(url));
    loading.catch(() => modules.delete(code));
    modules.set(code, loading);
  }
  return loading;
}

function initialize({ model }: InitializeProps<Traits>): void {
  noteArrival();
  // JupyterLab keeps a widget's state even after it has been closed.
  const bundle = model.get("_bundle");
  bundle.code = shared(bundle.code);
  bundle.styles = shared(bundle.styles, () => {
    const textContent = bundle.styles;
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  });
  void moduleOf(bundle.code);
  revive(model);
}

async function render(props: RenderProps<Traits>) {
  noteArrival();
  const widget = await moduleOf(props.model.get("_bundle").code);
  return props.signal?.aborted ? undefined : widget.default.render(props);
}

export default { initialize, render };
