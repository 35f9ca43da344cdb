/** Whether a tip stays for the pointer to travel over it, as a screen magnifier needs. */

const KEY = "craps_learn: hold tips";

/** For a frame that may not store anything. */
let chosen = false;

export function tipsAreHeld(): boolean {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return chosen;
  }
}

/** It is one choice for every table in this browser. */
export function holdTips(held: boolean): void {
  chosen = held;
  try {
    localStorage.setItem(KEY, String(held));
  } catch {}
}
