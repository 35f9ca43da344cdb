/**
 * On a slow computer, anywidget gives up on a widget whose module takes two seconds to load.
 * It still draws the widget, but drops all that Python sends it from then on.
 */

import type { AnyModel } from "@anywidget/types";

/** The model of ipywidgets itself, which anywidget's stands in front of. */
interface Raw {
  comm?: { on_msg(hear: (message: object) => unknown): void; send(data: object): void };
  _handle_comm_msg?(message: object): Promise<void>;
}

const NOTHING = { content: { data: {} } };

/** If this model has gone deaf, have it listen again, and ask for what it has missed. */
export function revive(model: Pick<AnyModel, "widget_manager" | "set">): void {
  if (!("create_view" in (model.widget_manager ?? {}))) return;
  // Setting nothing gives the model back.
  const raw = (model.set as unknown as (changes: object) => Raw | undefined)({});
  raw?._handle_comm_msg?.(NOTHING).catch(() => {
    const plain: Raw = Object.getPrototypeOf(Object.getPrototypeOf(raw));
    raw.comm?.on_msg((message) => plain._handle_comm_msg?.call(raw, message));
    raw.comm?.send({ method: "request_state" });
  });
}
