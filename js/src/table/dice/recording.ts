/** A throw as Python recorded it, and where its dice are at any moment. */

import { OPENING, project, SCALE } from "../projection";
import { add, axesOf, clamp, corners, type Pose } from "./geometry";

/** What Python's `Throw.as_json()` gives. */
export interface ThrowData {
  no_roll: string | null;
  faces: [number, number] | null;
  cocked: boolean;
  /** For each die, the numbers on its own +x, -x, +y, -y, +z and -z sides. */
  holds: number[][];
  fps: number;
  /** For each die, frames of centre x, y, z and turn w, x, y, z, in thousandths, end to end. */
  path: number[][];
}

export interface Die extends Pose {
  hold: number[];
}

type Frame = [number, number, number, number, number, number, number];
const FRAME_LENGTH = 7;

export class Recording {
  readonly seconds: number;
  private readonly nudges: number[];

  constructor(private readonly data: ThrowData) {
    this.seconds = Math.max(...data.path.map(lastFrame)) / data.fps;
    this.nudges = nudges(data.path.map((track) => poseAt(track, Infinity)));
  }

  /** The dice this long after they left the hand; at rest for any time past the end. */
  at(seconds: number): Die[] {
    const { path, holds, fps, no_roll } = this.data;
    // Spread over the first second, while the dice are fast, the nudge cannot be seen.
    const share = no_roll ? 0 : clamp(seconds / Math.min(1, this.seconds));
    return path.map((track, die) => {
      const { centre, axes } = poseAt(track, seconds * fps);
      const nudge = this.nudges[die] ?? 0;
      return { centre: add(centre, [0, nudge, 0], share), axes, hold: holds[die] ?? [] };
    });
  }
}

const lastFrame = (track: number[]) => track.length / FRAME_LENGTH - 1;

function poseAt(track: number[], frame: number): Pose {
  const time = Math.min(Math.max(frame, 0), lastFrame(track));
  const start = Math.floor(time) * FRAME_LENGTH;
  // The solver's quaternions never jump in sign, so blending them needs no care.
  const [x, y, z, ...turn] = track.slice(start, start + FRAME_LENGTH).map((value, index) => {
    const next = track[start + FRAME_LENGTH + index] ?? value;
    return (value + (next - value) * (time % 1)) / 1000;
  }) as Frame;
  return { centre: [x, y, z], axes: axesOf(...turn) };
}

/**
 * How far from the near wall to move each die, so that the rail leaves its top face in view.
 * It is under half an edge. Dice that lie together move together, lest one enter the other.
 */
function nudges(resting: Pose[]): number[] {
  const needs = resting.map((pose) => {
    const top = corners(pose)
      .sort((a, b) => b[2] - a[2])
      .slice(0, 4);
    const lowest = Math.max(...top.map((corner) => project(...corner)[1]));
    return Math.max(0, (lowest + 1 - OPENING.bottom) / SCALE);
  });
  return resting.map(({ centre }) => {
    const isNear = (other: Pose) => Math.hypot(...add(centre, other.centre, -1)) < 2;
    return Math.max(...resting.map((other, die) => (isNear(other) ? (needs[die] ?? 0) : 0)));
  });
}
