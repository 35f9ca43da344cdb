/** Making elements. Words only ever go in as text. */

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  part = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (part) element.className = `craps-lab-${part}`;
  element.append(...children);
  return element;
}

export function button(words: string, pressed: () => void): HTMLButtonElement {
  const element = make("button", "", words);
  element.type = "button";
  element.addEventListener("click", pressed);
  return element;
}

export function named<T extends HTMLElement>(element: T, name: string, role = ""): T {
  if (name) element.setAttribute("aria-label", name);
  if (role) element.setAttribute("role", role);
  return element;
}
