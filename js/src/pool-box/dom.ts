/** The Strategy Lab's makers of elements, with this widget's class names. */

import { button, make as plain } from "../strategy-lab/dom";

export { named } from "../strategy-lab/dom";

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  part = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = plain(tag, "", ...children);
  if (part) element.className = `craps-pool-${part}`;
  return element;
}

/** A button. `name` is for a screen reader, and finds it again after the page is redrawn. */
export function action(words: string, pressed: () => void, name = words): HTMLButtonElement {
  const element = button(words, pressed);
  element.className = "craps-pool-button";
  element.dataset.key = name;
  if (name !== words) element.setAttribute("aria-label", name);
  return element;
}
