/** While a notebook runs, widgets arrive one after another, and what is out of sight can wait. */

const page = globalThis as { __crapsArrival?: number };

const QUIET_MS = 1000;

export function noteArrival(): void {
  page.__crapsArrival = performance.now();
}

/** Resolves when an element comes into sight or widgets stop arriving, unless it is removed. */
export function inSightOrQuiet(el: Element, removed: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const sight = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) go();
    });
    const timer = setInterval(() => {
      if (performance.now() - (page.__crapsArrival ?? 0) > QUIET_MS) go();
    }, QUIET_MS / 4);
    function stop(): void {
      sight.disconnect();
      clearInterval(timer);
    }
    function go(): void {
      stop();
      resolve();
    }
    removed.addEventListener("abort", stop);
    sight.observe(el);
  });
}
