// A key in HTML, which takes one line where plotly's legend takes three in a narrow chart.
import type { Picture, Trace } from "./picture";

const DASHES: Record<string, string> = { dot: "2 2", dash: "5 3", dashdot: "6 2 2 2" };
const SYMBOLS: Record<string, string> = {
  circle: "M5 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  square: "M5 2h8v8h-8z",
  diamond: "M9 1l5 5-5 5-5-5z",
  "triangle-up": "M9 1l5 9h-10z",
};
const BLOCK = "M3 1h12v10h-12z";
const USUAL_RANK = 1000;

type Stroke = Record<string, string>;

/** The key's entries, or null if some trace needs plotly's own legend. */
export function keyOf({ data, layout }: Picture): HTMLElement[] | null {
  if (!(layout.showlegend ?? data.length > 1)) return [];
  const entries = [];
  const named = data.filter(({ name, showlegend }) => name && showlegend !== false);
  for (const trace of named.sort((a, b) => rank(a) - rank(b))) {
    const strokes = strokesOf(trace);
    if (!strokes) return null;
    const entry = document.createElement("li");
    entry.append(swatch(strokes), plain(trace.name ?? ""));
    entries.push(entry);
  }
  return entries;
}

function rank(trace: Trace): number {
  return trace.legendrank ?? USUAL_RANK;
}

function strokesOf({ type, mode = "", fillcolor, line, marker }: Trace): Stroke[] | null {
  const fill = typeof marker?.color === "string" ? marker.color : undefined;
  const edge = typeof marker?.line?.color === "string" ? marker.line.color : "none";
  if (type === "bar") return fill && !marker?.pattern ? [{ d: BLOCK, fill, stroke: edge }] : null;
  if (type !== "scatter") return null;
  const strokes: Stroke[] = fillcolor ? [{ d: BLOCK, fill: fillcolor }] : [];
  if (mode.includes("lines")) {
    const dashes = line?.dash && line.dash !== "solid" ? DASHES[line.dash] : "none";
    if (!line?.color || !dashes) return null;
    strokes.push({
      d: "M0 6h18",
      stroke: line.color,
      "stroke-width": "2",
      "stroke-dasharray": dashes,
    });
  }
  if (mode.includes("markers")) {
    const d = SYMBOLS[String(marker?.symbol ?? "circle")];
    if (!d || !fill) return null;
    strokes.push({ d, fill, stroke: edge });
  }
  return strokes.length ? strokes : null;
}

function swatch(strokes: Stroke[]): SVGElement {
  const svg = svgElement("svg", { viewBox: "0 0 18 12" });
  svg.append(...strokes.map((stroke) => svgElement("path", stroke)));
  return svg;
}

function svgElement(tag: string, attributes: Stroke): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Plotly's lettering as text. A parsed document runs nothing and loads nothing. */
function plain(lettering: string): string {
  return new DOMParser().parseFromString(lettering, "text/html").body.textContent ?? "";
}
