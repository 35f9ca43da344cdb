/**
 * What JupyterLab, Notebook and JupyterLite lend a widget through its manager. In any other
 * host these are missing, and nothing here has an effect.
 */

import type { AnyModel } from "@anywidget/types";

interface Manager {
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
