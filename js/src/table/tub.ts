/** The table itself: cloth, walls, chip rack and rail, in gradients that are cheap to repaint. */

import { FLOOR, level, OPENING, project, TUB, type Vector, VIEW } from "./projection";

type Area = { left: number; top: number; width: number; height: number };

const { halfLength: X, halfWidth: Y, wallHeight: H } = TUB;
const BRASS = "#d9b45f";
const CORNER = 26;

/** SVG markup to go under and over the betting layout. Every id in it starts with `id`. */
export function drawTub(id: string): { under: string; over: string } {
  return { under: cloth(id) + farWall(id) + endWalls(id) + rack(id), over: rail(id) };
}

const short = (value: number) => +value.toFixed(1);

function rect({ left, top, width, height }: Area, fill: string, more = ""): string {
  const place = `x="${short(left)}" y="${short(top)}"`;
  return `<rect ${place} width="${short(width)}" height="${short(height)}" fill="${fill}" ${more}/>`;
}

function outline(...corners: Vector[]): string {
  return `M${corners.map((corner) => project(...corner).map(short)).join(" ")}Z`;
}

const shape = (d: string, fill: string, more = "") => `<path d="${d}" fill="${fill}" ${more}/>`;
const stroke = (colour: string, width: number) => `stroke="${colour}" stroke-width="${width}"`;

/** Stops are written "offset colour", with commas between. */
function gradient(id: string, attributes: string, stops: string, kind = "linear"): string {
  const list = stops.replace(/([\d.]+) (#\w+),? ?/g, '<stop offset="$1" stop-color="$2"/>');
  return `<${kind}Gradient id="${id}" ${attributes}>${list}</${kind}Gradient>`;
}

const DOWN = 'x2="0" y2="1"';

function cloth(id: string): string {
  const area = { ...FLOOR, height: OPENING.bottom + 2 - FLOOR.top };
  return (
    gradient(`${id}-cloth`, 'r=".72"', "0 #106b47, .5 #0d6040, 1 #08472f", "radial") +
    gradient(`${id}-ends`, "", "0 #0007, .008 #0002, .03 #0000, .97 #0000, .992 #0002, 1 #0007") +
    gradient(`${id}-sides`, DOWN, "0 #0007, .015 #0002, .05 #0000, .98 #0000, 1 #0004") +
    `<pattern id="${id}-weave" width="3" height="3" patternUnits="userSpaceOnUse">` +
    `${shape("M0 0h1.5v1.5H0zM1.5 1.5H3V3H1.5z", "#0000000e")}</pattern>` +
    ["cloth", "weave", "ends", "sides"].map((layer) => rect(area, `url(#${id}-${layer})`)).join("")
  );
}

function farWall(id: string): string {
  const band = (x0: number, x1: number, z0: number, z1: number) =>
    outline([x0, Y, z0], [x1, Y, z0], [x1, Y, z1], [x0, Y, z1]);
  let panels = "";
  for (let x = -X + 0.25; x < X - 1; x += 5.25) panels += band(x + 0.15, x + 5.1, 1.5, 3.3);
  return (
    gradient(`${id}-wall`, DOWN, "0 #140804, .3 #34180c, 1 #231007") +
    gradient(`${id}-panel`, DOWN, "0 #2c130a, 1 #482312") +
    gradient(`${id}-bumper`, DOWN, "0 #14503a, .35 #0b3a28, 1 #041d14") +
    shape(band(-X, X, 0, H + 0.2), `url(#${id}-wall)`) +
    shape(panels, `url(#${id}-panel)`, stroke(`${BRASS}38`, 0.6)) +
    shape(band(-X, X, 0, 1), `url(#${id}-bumper)`) +
    shape(band(-X, X, 1, 1.07), `${BRASS}80`)
  );
}

function endWalls(id: string): string {
  const [half, rise] = [Y / 26, 0.3];
  const backing = outline([X, -Y, 0], [X, Y, 0], [X, Y, H + 0.2], [X, -Y, H + 0.2]);
  let wall = shape(backing, "#06271b");
  // Higher rows are nearer the eye, so they are painted later.
  for (let z = 0.5; z < H - rise; z += 2 * rise) {
    let [upper, near, far] = ["", "", ""];
    for (let y = half - Y; y < Y; y += 2 * half) {
      const tip: Vector = [X - 0.2, y, z];
      far += outline([X, y + half, z - rise], [X, y + half, z + rise], tip);
      near += outline([X, y - half, z - rise], [X, y - half, z + rise], tip);
      upper += outline([X, y - half, z + rise], [X, y + half, z + rise], tip);
    }
    wall += shape(far, "#093625") + shape(near, "#042015") + shape(upper, "#125a3f");
  }
  return (
    gradient(`${id}-overhang`, "", "0 #0000, .45 #0002, 1 #0009") +
    `<g id="${id}-end">${wall}${shape(backing, `url(#${id}-overhang)`)}</g>` +
    `<use href="#${id}-end" transform="matrix(-1 0 0 1 ${VIEW.width} 0)"/>`
  );
}

function rack(id: string): string {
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

/** Nested outlines, from the outside in, shade the rail round its corners as no gradient can. */
function rail(id: string): string {
  const ring = (inset: number, width: number, colour: string, more = "") =>
    rect(
      { left: inset, top: inset, width: VIEW.width - 2 * inset, height: VIEW.height - 2 * inset },
      "none",
      `rx="${CORNER - inset}" ${stroke(colour, width)} ${more}`,
    );
  const grain = (inset: number, colour: string, dashes: string) =>
    ring(inset, 0.45, colour, `stroke-dasharray="${dashes}"`);
  const inner = OPENING.left;
  return (
    gradient(
      `${id}-wood`,
      'x2="1" y2=".35"',
      "0 #6b3216, .14 #94501f, .3 #703517, .5 #a25b27, .68 #74381a, .86 #96511f, 1 #652e14",
    ) +
    gradient(`${id}-brass`, "", `0 #a47e33, .25 #f5dc94, .5 #bd9642, .75 #f5dc94, 1 #a47e33`) +
    ring(inner + 1, 3, "#0004") +
    ring(14, 11, `url(#${id}-wood)`) +
    grain(11.6, "#2a0e0466", "140 23 61 9 210 47") +
    grain(13.2, "#ffc98a33", "83 31 170 12") +
    grain(15.9, "#2a0e0455", "57 13 190 38 96 7") +
    grain(17.3, "#2a0e0466", "230 19 44 28") +
    ring(14.2, 3.4, "#ffe2b814") +
    ring(14, 1.1, "#ffe9c824") +
    ring(10.3, 1.6, "#0007") +
    ring(5, 10, "#17100e") +
    ring(4.8, 7.6, "#261b18") +
    ring(4.5, 5, "#332622") +
    ring(4.2, 2.6, "#41322d") +
    ring(4, 0.9, "#51413a") +
    ring(8.2, 0.45, "#b8946699", 'stroke-dasharray="2.6 1.9"') +
    ring(inner - 1.5, 0.7, "#0008") +
    ring(inner - 0.6, 1.3, `url(#${id}-brass)`)
  );
}
