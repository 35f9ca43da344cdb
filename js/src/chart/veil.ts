// What a projector keeps back until Reveal: the exact answer, and the words that would tell it.
import type { Picture, Trace } from "./picture";

const EXACT = /\bexact|\bexpected|usual luck/i;

export function veiled(picture: Picture, isLive: boolean): Picture {
  const isExact = ({ name = "" }: Trace) => EXACT.test(name);
  // A finished chart with nothing exact to stand against is itself the answer.
  const whole = !isLive && !picture.data.some(isExact);
  const hides = (trace: Trace) => whole || isExact(trace) || trace.name === "Mean";
  // Unseen, they still hold the axes where they will be after the reveal.
  const data = picture.data.map((trace) =>
    hides(trace) ? { ...trace, opacity: 0, showlegend: false } : trace,
  );
  return {
    ...picture,
    data,
    layout: { ...picture.layout, annotations: [], shapes: [], hovermode: false },
    summary: "The answer is hidden until you press Reveal.",
    table: [],
  };
}
