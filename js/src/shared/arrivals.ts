/** While a notebook runs, widgets arrive one after another, and what is out of sight can wait. */

const page = globalThis as { __crapsArrival?: number };

const QUIET_MS = 1000;

export function noteArrival(): void {
  page.__crapsArrival = performance.now();
}

/** Resolves when an element comes into sight, or no widget has arrived for a while. */
export function inSightOrQuiet(el: Element): Promise<void> {
  return new Promise((resolve) => {
    const sight = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) go();
    });
    const timer = setInterval(() => {
      if (performance.now() - (page.__crapsArrival ?? 0) > QUIET_MS) go();
    }, QUIET_MS / 4);
    function go(): void {
      sight.disconnect();
      clearInterval(timer);
      resolve();
    }
    sight.observe(el);
  });
}
