/** Painting one die: polished acetate with flush white pips. Lengths are in die edges. */

import { EYE, type Point, project, SCALE, type Vector } from "../projection";
import { add, clamp, corners, dot, hull, scaled, unit } from "./geometry";
import type { Die } from "./recording";

/** Toward the lamp: overhead, a little to the left and beyond the table. */
export const LIGHT = unit([-0.24, 0.2, 1]);

const BEVEL = 0.065;
const PIP_RADIUS = 0.102;
const PIP_SPACING = 0.258;

type Colour = [number, number, number];

type Dye = "red" | "blue";

/** The colours below are a red die's. A blue one has the same lights and darks. */
function dyed(dye: Dye, [red, green, blue]: Colour, opacity = 1): string {
  const colour = dye === "red" ? [red, green, blue] : [green, blue + 0.42 * (red - blue), red];
  return `rgb(${colour.map(Math.round).join(" ")}/${opacity})`;
}

export function paintDie(context: CanvasRenderingContext2D, die: Die, dye: Dye = "red"): void {
  const { centre, axes, hold } = die;
  const toEye = add(EYE, centre, -1);

  // A smaller cube, stroked with a round pen, is the outline of a cube with softened edges.
  const body = hull(corners(die, 0.5 - BEVEL).map((corner) => project(...corner)));
  const pen = (2 * BEVEL * SCALE * EYE[2]) / toEye[2];
  const [x, y] = project(...centre);
  const edges = context.createLinearGradient(x - 14, y - 16, x + 12, y + 18);
  edges.addColorStop(0, dyed(dye, [255, 154, 148]));
  edges.addColorStop(0.45, dyed(dye, [232, 44, 62]));
  edges.addColorStop(1, dyed(dye, [142, 10, 30]));
  context.lineJoin = "round";
  context.lineWidth = pen + 0.9;
  context.strokeStyle = dyed(dye, [48, 0, 8], 0.6);
  context.stroke(body);
  context.lineWidth = pen;
  context.fillStyle = context.strokeStyle = edges;
  context.stroke(body);
  context.fill(body);

  const [a, b, c] = axes;
  const sides: [Vector, Vector, Vector][] = [
    [a, b, c],
    [scaled(a, -1), c, b],
    [b, c, a],
    [scaled(b, -1), a, c],
    [c, a, b],
    [scaled(c, -1), b, a],
  ];
  for (const [side, [normal, across, along]] of sides.entries()) {
    if (dot(normal, toEye) < 1.5) continue;
    const middle = add(centre, normal, 0.5);
    // One face is small beside its distance from the eye, so an affine map fits it.
    const origin = project(...middle);
    const step = (axis: Vector): Point => {
      const from = project(...add(middle, axis, -0.5));
      const to = project(...add(middle, axis, 0.5));
      return [to[0] - from[0], to[1] - from[1]];
    };
    context.save();
    context.transform(...step(across), ...step(along), ...origin);
    paintFace(context, hold[side] ?? 0, normal, across, along, unit(toEye), dye);
    context.restore();
  }
}

/** Paint a face on the unit square about the origin, whose axes are `across` and `along`. */
function paintFace(
  context: CanvasRenderingContext2D,
  pips: number,
  normal: Vector,
  across: Vector,
  along: Vector,
  toEye: Vector,
  dye: Dye,
): void {
  const blend = (dark: Colour, light: Colour, share: number) =>
    dyed(dye, add(scaled(dark, 1 - share), light, share));
  // Steep on purpose: the face that counts must be far brighter than its neighbours.
  const lit = clamp(dot(normal, LIGHT) * 0.8 + 0.22) ** 1.5;
  const lamp: Vector = [-0.6, 0.7, 0.4];
  const [u, v] = [dot(lamp, across), dot(lamp, along)];
  const half = 0.5 - BEVEL * 0.6;
  const face = new Path2D();
  face.roundRect(-half, -half, 2 * half, 2 * half, BEVEL * 1.3);

  // Light that enters a clear die gathers on the side away from the lamp.
  const depth = context.createRadialGradient(-u * 0.28, -v * 0.28, 0.04, -u * 0.1, -v * 0.1, 0.74);
  depth.addColorStop(0, blend([158, 8, 28], [250, 40, 48], lit));
  depth.addColorStop(0.55, blend([112, 2, 20], [214, 12, 36], lit));
  depth.addColorStop(1, blend([70, 0, 14], [150, 2, 26], lit));
  context.fillStyle = depth;
  context.fill(face);

  // The lamp's hard-edged reflection slides over the face as it turns, and flashes when square.
  const halfway = unit(add(LIGHT, toEye));
  const glint = clamp(dot(normal, halfway)) ** 14;
  const reach = 0.2 + 0.2 * glint;
  const gloss = context.createLinearGradient(u * 0.7, v * 0.7, -u * 0.7, -v * 0.7);
  gloss.addColorStop(0, `rgb(255 235 230/${0.08 + 0.4 * glint})`);
  gloss.addColorStop(reach, `rgb(255 220 215/${0.03 + 0.13 * glint})`);
  gloss.addColorStop(reach + 0.03, "rgb(255 220 215/0)");
  context.fillStyle = gloss;
  context.fill(face);

  context.beginPath();
  for (const [column, row] of pipPlaces(pips)) {
    const [x, y] = [column * PIP_SPACING, row * PIP_SPACING];
    context.moveTo(x + PIP_RADIUS, y);
    context.arc(x, y, PIP_RADIUS, 0, 2 * Math.PI);
  }
  context.lineWidth = 0.035;
  context.strokeStyle = dyed(dye, [90, 0, 16], 0.4);
  context.stroke();
  context.fillStyle = blend([172, 108, 114], [255, 255, 252], clamp(lit * 1.25));
  context.fill();
}

/** Pips come in opposite pairs, with one in the middle of an odd number. */
function pipPlaces(pips: number): Point[] {
  const pairs: Point[] = [
    [1, 1],
    [1, -1],
    [1, 0],
  ];
  const places = pairs.slice(0, pips >> 1).flatMap(([x, y]): Point[] => [
    [x, y],
    [-x, -y],
  ]);
  return pips % 2 ? [...places, [0, 0]] : places;
}
