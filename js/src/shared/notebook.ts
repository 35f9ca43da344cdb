/** What any widget needs in order to live in a notebook. */

import type { Host } from "@anywidget/types";

/** JupyterLab would take a control's keys to move between cells, add them or delete them. */
export function keepFromNotebook(event: KeyboardEvent): void {
  const runsCell = event.key === "Enter" && event.shiftKey;
  if (!(runsCell || event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape"))
    event.stopPropagation();
}

/** Draw another widget, such as a chart or a felt, in an element. */
export async function embed(
  host: Host,
  reference: string,
  el: HTMLElement,
  signal: AbortSignal,
): Promise<void> {
  try {
    const widget = await host.getWidget(reference);
    if (!signal.aborted) await widget.render({ el, signal });
  } catch (error) {
    el.textContent =
      "This part could not be shown. Run this cell again. If that does not help, this notebook " +
      `program cannot put one widget inside another: use JupyterLab. (${error})`;
  }
}
