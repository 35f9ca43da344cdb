// A key in HTML, which takes one line where plotly's legend takes three in a narrow chart.
import type { Pattern, Picture, Trace } from "./picture";

const DASHES: Record<string, string> = { dot: "2 2", dash: "5 3", dashdot: "6 2 2 2" };
const SYMBOLS: Record<string, string> = {
  circle: "M5 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  square: "M5 2h8v8h-8z",
  diamond: "M9 1l5 5-5 5-5-5z",
  "triangle-up": "M9 1l5 9h-10z",
  "triangle-down": "M9 11l5-9h-10z",
  x: "M9 4l3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2z",
};
const OPEN = "-open";
const BLOCK = "M3 1h12v10h-12z";
const RISING = "M3 6l5-5M3 11l10-10M8 11l7-7";
/** By plotly's name for each pattern. */
const HATCHES: Record<string, string> = {
  "/": RISING,
  x: `${RISING}M10 1l5 5M5 1l10 10M3 4l7 7`,
  "-": "M3 4.3h12M3 7.7h12",
  ".": "M5.5 4h1.5M11 4h1.5M5.5 8h1.5M11 8h1.5",
};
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
  if (type === "bar") return fill ? block(fill, edge, marker?.pattern) : null;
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
    const symbol = String(marker?.symbol ?? "circle");
    const d = SYMBOLS[symbol.replace(OPEN, "")];
    if (!d || !fill) return null;
    const hollow = { d, fill: "none", stroke: fill, "stroke-width": "1.5" };
    strokes.push(symbol.endsWith(OPEN) ? hollow : { d, fill, stroke: edge });
  }
  return strokes.length ? strokes : null;
}

function block(fill: string, edge: string, pattern?: Pattern): Stroke[] | null {
  if (!pattern) return [{ d: BLOCK, fill, stroke: edge }];
  const { shape = "", fgcolor, bgcolor } = pattern;
  const d = HATCHES[shape];
  if (!d || !fgcolor || !bgcolor) return null;
  return [
    { d: BLOCK, fill: bgcolor, stroke: edge },
    { d, stroke: fgcolor, "stroke-width": "1.3" },
  ];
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
  if (!/[<&]/.test(lettering)) return lettering;
  return new DOMParser().parseFromString(lettering, "text/html").body.textContent ?? "";
}
