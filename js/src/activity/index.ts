/*! Includes Preact, (c) 2015-present Jason Miller, under the MIT License. */

import type { RenderProps } from "@anywidget/types";
import { render as paint } from "preact";
import { isDark, watchTheme } from "../chart/theme";
import { guarded } from "../shared/guarded";
import { keepFromNotebook } from "../shared/notebook";
import { type Control, Projector } from "../shared/projector";
import { Card } from "./card";
import { Children } from "./children";
import { keepingFocus } from "./focus";
import { frame } from "./frame";
import { returnToTop } from "./jupyter";
import { everyPart, type Traits } from "./protocol";
import { unmarked } from "./words";

const WIDE = ["Row", "Child", "Route"];

function render({ model, el, host, signal }: RenderProps<Traits>): void {
  const root = document.createElement("div");
  // Two dollar signs in a sentence are money, not mathematics.
  root.className = "craps-activity mathjax_ignore tex2jax_ignore";
  root.tabIndex = -1;
  root.role = "group";
  const card = new Card(model, new Children(host, signal), draw, signal);
  const keys = { forward: clicker(card, "main"), reveal: clicker(card, "reveals") };
  const projector = new Projector(root, unmarked(card.view.title), keys, signal);

  function draw(): void {
    const { title, kind, status, parts } = card.view;
    const wide = kind !== "header" && everyPart(parts).some(({ is }) => WIDE.includes(is));
    const theme = isDark() ? "dark" : "light";
    root.ariaLabel = unmarked(title);
    const boxes = [...root.querySelectorAll(".ca-box")];
    keepingFocus(root, () => {
      Object.assign(root.dataset, { kind, status, wide, theme, busy: card.busy });
      paint(frame(card, projector.button), root);
    });
    card.children.keepOnly(parts);
    projector.refresh();
    if (!projector.isOpen) return;
    // A clicker cannot scroll to what it has just revealed.
    const fresh = [...root.querySelectorAll(".ca-box")].find((box) => !boxes.includes(box));
    fresh?.scrollIntoView({ block: "nearest" });
  }

  el.classList.add("craps-activity-host");
  el.append(root);
  draw();
  if (card.view.first) returnToTop(model, root, signal);
  watchTheme(draw, signal);
  root.addEventListener("keydown", keepFromNotebook);
  signal.addEventListener("abort", () => paint(null, root));
}

/** The key of a projector's clicker that presses the button with this flag. */
function clicker(card: Card, flag: "main" | "reveals"): Control {
  const button = () => {
    const flagged = everyPart(card.view.parts)
      .filter((part) => part.is === "Button")
      .filter((part) => part[flag]);
    return flagged.find(({ enabled }) => enabled) ?? flagged[0];
  };
  return {
    words: () => unmarked(button()?.label ?? ""),
    press: () => card.press(button()?.name ?? ""),
    able: () => !!button()?.enabled,
    offered: () => !!button(),
  };
}

export default { render: guarded("This activity", render) };
