/**
 * The module of every widget, which loads the widget's own code and styles once for the page.
 *
 * anywidget makes a new module for each widget, which a browser never lets go, and rewrites its
 * style sheet, which restyles the page. It gives up on a module that takes two seconds to load.
 */

import type { InitializeProps, Render, RenderProps } from "@anywidget/types";
import { noteArrival } from "../shared/arrivals";

type Traits = { _bundle: { code: string; styles: string } };
type Module = { default: { render: Render<Traits> } };

const page = globalThis as {
  __crapsModules?: Map<string, Promise<Module>>;
  __crapsStyles?: Set<string>;
};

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
  const { code, styles } = model.get("_bundle");
  void moduleOf(code);
  page.__crapsStyles ??= new Set();
  if (!styles || page.__crapsStyles.has(styles)) return;
  page.__crapsStyles.add(styles);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
}

async function render(props: RenderProps<Traits>) {
  noteArrival();
  const widget = await moduleOf(props.model.get("_bundle").code);
  return props.signal?.aborted ? undefined : widget.default.render(props);
}

export default { initialize, render };
