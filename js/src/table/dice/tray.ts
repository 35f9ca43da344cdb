/** Dice alone, close up in a small tray: the same recorded tumble, along a shorter path. */

import { project, VIEW } from "../projection";
import { paintDie } from "./die";
import { axesOf, clamp } from "./geometry";
import type { Die, Recording } from "./recording";
import { paintShadow } from "./scene";

const ZOOM = 4.6;
/** The tub's length, shrunk to the tray's. */
const SHRINK = 0.17;
/** In die edges from the middle: where each die stops, and how far aside it passes the other. */
const [APART, LANE] = [0.92, 0.72];
const WALL = 2.6;

const WAITING: Die[] = [
  { centre: [-2.5, 0.45, 0.5], axes: axesOf(0.99, 0, 0, 0.14), hold: [2, 5, 3, 4, 1, 6] },
  { centre: [-1.25, -0.45, 0.5], axes: axesOf(0.98, 0, 0, -0.2), hold: [2, 5, 3, 4, 1, 6] },
];

/** The first die is red and stops on the left. The second is blue. */
export function paintTray(
  context: CanvasRenderingContext2D,
  recording: Recording | null,
  seconds: number,
): void {
  const [x, y] = project(0, 0, 0.5);
  const dice = recording ? inTray(recording, seconds) : WAITING;
  context.transform(ZOOM, 0, 0, ZOOM, VIEW.width / 2 - ZOOM * x, VIEW.height / 2 - ZOOM * y);
  for (const die of dice) {
    context.save();
    paintShadow(context, die);
    context.restore();
  }
  for (const [index, die] of dice.entries()) paintDie(context, die, index ? "blue" : "red");
}

function inTray(recording: Recording, seconds: number): Die[] {
  const resting = recording.at(Infinity);
  // Steering ends well before the throw does, so that a die at rest never slides.
  const steered = 1 - (1 - clamp(seconds / (0.7 * recording.seconds))) ** 2;
  return recording.at(seconds).map((die, index) => {
    const [[x, , z], side] = [die.centre, index ? 1 : -1];
    const [endX = 0, , endZ = 0] = resting[index]?.centre ?? [];
    const along = x * SHRINK + steered * (side * APART - endX * SHRINK);
    const aside = -side * LANE * (1 - 0.85 * steered ** 6);
    const height = 0.5 + 0.6 * Math.max(0, z - endZ);
    return { ...die, centre: [Math.max(-WALL, Math.min(WALL, along)), aside, height] };
  });
}
