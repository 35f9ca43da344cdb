/** Keeping the focus in a card when the control that had it moves, goes or is switched off. */

const USABLE =
  "[data-name]:not(:disabled, [tabindex='-1'], div:not([tabindex]), td:not([tabindex]))";

export function keepingFocus(root: HTMLElement, change: () => void): void {
  const active = () => (root.getRootNode() as Document).activeElement as HTMLElement | null;
  // What is inside a closed fold still has a place on the page, but cannot take the focus.
  const usable = () =>
    [...root.querySelectorAll<HTMLElement>(USABLE)].filter(
      (each) => each.offsetParent && !each.closest("details:not([open])"),
    );
  const held = active();
  if (!held || held === root || !root.contains(held)) {
    change();
    return;
  }
  const before = usable().map(({ dataset }) => dataset.name);
  change();
  if (active() === held && !held.matches(":disabled, td:not([tabindex]), [aria-readonly=true]"))
    return;
  const after = usable();
  const next =
    after.find((each) => each === held) ??
    after.find(({ dataset }) => dataset.name === held.dataset.name) ??
    after.find(({ dataset }) => !before.includes(dataset.name)) ??
    after.find((each) => each.matches(".ca-main"));
  (next ?? root).focus({ preventScroll: true });
}
