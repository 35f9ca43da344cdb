/** A die's place in space, and the little geometry that drawing it needs. */

import type { Point, Vector } from "../projection";

export type Axes = [Vector, Vector, Vector];

/** A die's centre, and where its own x, y and z point. */
export interface Pose {
  centre: Vector;
  axes: Axes;
}

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** a + b × times */
export function add(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export const scaled = (a: Vector, times: number) => add([0, 0, 0], a, times);
export const unit = (a: Vector) => scaled(a, 1 / Math.hypot(...a));
export const clamp = (value: number) => Math.min(1, Math.max(0, value));

/** The axes of a quaternion, which need not be of unit length. */
export function axesOf(w: number, x: number, y: number, z: number): Axes {
  const s = 2 / (w * w + x * x + y * y + z * z);
  return [
    [1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)],
    [s * (x * y - w * z), 1 - s * (x * x + z * z), s * (y * z + w * x)],
    [s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y)],
  ];
}

/** The eight corners of a die, or of a smaller cube inside it. */
export function corners({ centre, axes }: Pose, half = 0.5): Vector[] {
  return axes.reduce(
    (points, axis) => points.flatMap((point) => [add(point, axis, half), add(point, axis, -half)]),
    [centre],
  );
}

/** The convex outline of some points, by Andrew's monotone chain. */
export function hull(points: Point[]): Path2D {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const path = new Path2D();
  for (const half of [sorted, sorted.toReversed()]) {
    const chain: Point[] = [];
    for (const point of half) {
      while (isDent(chain.at(-2), chain.at(-1), point)) chain.pop();
      chain.push(point);
    }
    for (const point of chain) path.lineTo(...point);
  }
  path.closePath();
  return path;
}

function isDent(a: Point | undefined, b: Point | undefined, c: Point): boolean {
  return !!a && !!b && (b[0] - a[0]) * (c[1] - a[1]) <= (b[1] - a[1]) * (c[0] - a[0]);
}
