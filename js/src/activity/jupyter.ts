/**
 * What JupyterLab, Notebook and JupyterLite lend a widget through its manager. In any other
 * host these are missing, and nothing here has an effect.
 */

import type { AnyModel } from "@anywidget/types";

interface Manager {
  kernel?: { status: string } | null;
  context?: { model: { dirty: boolean; cells?: { length: number } } };
  rendermime?: {
    resolver?: { resolveUrl(url: string): Promise<string> };
    linkHandler?: { handleLink(node: HTMLElement, path: string): void };
  };
}

type Model = Pick<AnyModel, "widget_manager">;

const managerOf = (model: Model) => (model.widget_manager ?? {}) as Manager;

/** Have a link open a file beside this notebook, as a link in a Markdown cell would. */
export async function linkToNotebook(model: Model, link: HTMLElement, file: string) {
  const { resolver, linkHandler } = managerOf(model).rendermime ?? {};
  if (!resolver || !linkHandler || link.dataset.linked) return;
  link.dataset.linked = "true";
  const path = await resolver.resolveUrl(encodeURIComponent(file));
  linkHandler.handleLink(link, decodeURIComponent(path));
}

const TICK = 100;
/** How many ticks the kernel must be idle for a run to count as over. */
const SETTLED = 12;

/**
 * Run All selects the last cell and scrolls to it. Take the reader back to the top, and hold
 * them there until the run is over or they do anything themselves.
 */
export function returnToTop(model: Model, header: HTMLElement, signal: AbortSignal): void {
  const { kernel, context } = managerOf(model);
  // A notebook that has only been reloaded has nothing unsaved and nothing running.
  if (!context?.model.cells || !(context.model.dirty || kernel?.status === "busy")) return;
  const last = `.jp-mod-active[data-windowed-list-index="${context.model.cells.length - 1}"]`;
  const watch = new AbortController();
  const stop = () => watch.abort();
  let [idle, page] = [0, null as Element | null];
  const timer = setInterval(() => {
    // The header's own cell may be out of the document while it is out of sight.
    const panel =
      header.closest(".jp-NotebookPanel") ??
      document.querySelector(".jp-NotebookPanel:not(.lm-mod-hidden)");
    page ??= pageShowing(panel?.querySelector(last));
    page?.scrollTo(0, 0);
    idle = kernel?.status === "busy" ? 0 : idle + 1;
    // With the last cell still selected, the next Shift+Enter would leap to the end again.
    if (page && panel?.querySelector(last)) header.focus({ preventScroll: true });
    if (idle > SETTLED || signal.aborted) stop();
  }, TICK);
  watch.signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    window.addEventListener(type, stop, { capture: true, passive: true, signal: watch.signal });
  }
}

/** What scrolls a cell, unless the reader has already scrolled up from that cell. */
function pageShowing(cell?: Element | null): Element | null {
  const page = cell?.closest(".jp-WindowedPanel-outer");
  if (!cell || !page) return null;
  const { top, height } = page.getBoundingClientRect();
  // Outputs that have arrived since the run began push the cell down without anyone scrolling.
  const grown = [...page.querySelectorAll(".jp-Cell-outputWrapper")]
    .map((output) => output.getBoundingClientRect())
    .reduce((sum, box) => sum + (box.bottom > top ? box.height : 0), 0);
  return height && cell.getBoundingClientRect().top - grown < top + 1.5 * height ? page : null;
}
