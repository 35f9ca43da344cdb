/** The tray of chips against the far wall. */

import { short } from "../markup";
import { level, TUB } from "../projection";
import { BRASS, DOWN, gradient, outline, rect, shape, stroke } from "./paint";

const Y = TUB.halfWidth;

export function rack(id: string): string {
  const { rackLeft: x0, rackRight: x1, rackFront: y, rackHeight: z } = TUB;
  const top = level(x0, x1, y, Y, z);
  const [white, red, green, black, purple] = [
    "#efe9da",
    "#c9242f",
    "#1f9a55",
    "#26262b",
    "#7a43b0",
  ];
  const rows = [white, white, red, red, red, green, green, black, black, purple, purple];
  const pitch = (top.width - 6) / rows.length;
  const thickness = 2.5;
  let chips = "";
  for (const [row, colour] of rows.entries()) {
    const count = 10 - (((row * row + row) % 7) % 3);
    const [left, width] = [top.left + 4 + row * pitch, pitch - 2];
    const stack = {
      left,
      width,
      top: top.bottom - 3 - count * thickness,
      height: count * thickness,
    };
    let [spots, gaps] = ["", ""];
    for (let chip = 0; chip < count; chip++) {
      const at = short(stack.top + chip * thickness);
      // Each chip is turned a little differently, as in a rack that has been used.
      const turn = ((chip * chip * 3 + chip * 5 + row * 7) % 11) / 2;
      for (const offset of [0.4, 9]) spots += `M${short(left + offset + turn)} ${at}h2.2v2.5h-2.2z`;
      gaps += `M${short(left)} ${at}h${short(width)}`;
    }
    chips +=
      rect(stack, colour) +
      shape(spots, colour === white ? "#3d6bb3" : "#f6f0e0b0") +
      shape(gaps, "none", stroke("#0008", 0.45)) +
      rect(stack, `url(#${id}-round)`);
  }
  const front = outline([x0, y, z], [x1, y, z], [x1, y, 0], [x0, y, 0], [x0, Y, 0], [x0, Y, z]);
  return (
    gradient(`${id}-round`, "", "0 #000a, .2 #0001, .4 #fff3, .65 #0000, 1 #000b") +
    gradient(`${id}-lip`, DOWN, "0 #24110a, .82 #5c2f17, 1 #24110a") +
    rect(level(x0 - 0.06, x1 + 0.1, y - 0.07, Y, 0), "#0004", 'rx="3"') +
    shape(front, `url(#${id}-lip)`) +
    rect(top, "#6d3a1c", `rx="1.5" ${stroke(`${BRASS}b0`, 0.6)}`) +
    rect(level(x0 + 0.1, x1 - 0.1, y + 0.09, Y - 0.07, z), "#140a06") +
    chips
  );
}
