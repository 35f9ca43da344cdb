/** A chart as Python sends it: a plotly figure, and the same thing in plain words. */
export interface Picture {
  data: Trace[];
  layout: Layout;
  title: string;
  summary: string;
  /** Headings first. */
  table: string[][];
}

/** The parts of a plotly trace that the key reads. */
export interface Trace {
  type?: string;
  name?: string;
  mode?: string;
  fillcolor?: string;
  showlegend?: boolean;
  legendrank?: number;
  line?: { color?: string; dash?: string };
  marker?: {
    color?: unknown;
    symbol?: unknown;
    pattern?: Pattern;
    line?: { color?: unknown };
  };
}

export interface Pattern {
  shape?: string;
  fgcolor?: string;
  bgcolor?: string;
}

export interface Layout {
  height?: number;
  showlegend?: boolean;
  [setting: string]: unknown;
}

export interface State {
  _library: string | null;
  _plotly_version: string;
  _follows: string;
  _picture: string;
  _table: {
    /** For a live chart, the number of the table's snapshot that it goes with. */
    moment: number;
    /** For a chart that can throw its table's dice. `unnamed` is its title without a name. */
    felt: { unnamed: string | null; hasSecrets: boolean; ended: boolean } | null;
  };
}
