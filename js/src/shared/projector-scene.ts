/** How a projector tells the widgets inside it what to show. Each has a bundle of its own. */

export interface Scene {
  /** Whether charts keep back their exact answers and their sentences. */
  veiled: boolean;
  /** Whether players' names are shown. */
  named: boolean;
  /** The number of the earlier snapshot that is on show, or null for the present. */
  moment: number | null;
}

export const OPENING_SCENE: Scene = { veiled: false, named: false, moment: null };

const EVENT = "craps-projector";

export function setScene(screen: HTMLElement, scene: Scene): void {
  screen.dataset.scene = JSON.stringify(scene);
  window.dispatchEvent(new Event(EVENT));
}

/** The scene of the projector that an element is in, if it is in one. */
export function sceneOf(element: Element): Scene | undefined {
  const scene = element.closest<HTMLElement>(".craps-projector")?.dataset.scene;
  return scene ? JSON.parse(scene) : undefined;
}

/** Hear of any projector on the page opening, closing or changing its scene. */
export function watchScene(changed: () => void, signal: AbortSignal): void {
  window.addEventListener(EVENT, changed, { signal });
}
