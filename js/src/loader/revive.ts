/**
 * On a slow computer, anywidget gives up on a widget whose module takes two seconds to load.
 * It still draws the widget, but drops all that Python sends it from then on.
 */

import type { Raw } from "./raw";

const NOTHING = { content: { data: {} } };

/** If this model has gone deaf, have it listen again, and ask for what it has missed. */
export function revive(raw: Raw): void {
  raw._handle_comm_msg?.(NOTHING).catch(() => {
    const plain: Raw = Object.getPrototypeOf(Object.getPrototypeOf(raw));
    raw.comm?.on_msg((message) => plain._handle_comm_msg?.call(raw, message));
    raw.comm?.send({ method: "request_state" });
  });
}
