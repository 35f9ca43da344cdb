/** What Python and the pool box say to each other. All figures arrive as words. */

export interface Question {
  words: string;
  argument: "shape" | "students";
  choices: Record<string, string>;
}

export interface Source {
  name: string;
  /** The name, unless that would give a student away. */
  label: string;
  gave: string;
  failed: boolean;
  editable: boolean;
  /** A question about it has been answered. */
  settled: boolean;
  question: Question | null;
}

export interface State {
  sources: Source[];
  /** What Undo would put back. */
  removed: string;
  problems: [source: string, row: string, column: string, cause: string][];
  problems_title: string;
  headline: string;
  facts: string[];
  test: { figures: string; reading: string; warning: string } | null;
  charts: Record<string, string>;
  chart: string;
  dice_choices: Record<string, string>;
  dice: string;
  names: boolean;
}

export interface Setup {
  /** The title of each tally sheet, by its files' stem. */
  sheets: Record<string, string>;
  accept: string;
  /** The bytes in the largest file, and the refusal of a larger one, with {} for its name. */
  most: number;
  too_large: string;
}

export interface Traits {
  _setup: Setup;
  _state: State;
  _chart: string | null;
}

export type Message =
  | { do: "paste"; text: string }
  | { do: "upload"; name: string; base64: string }
  | { do: "uploaded" | "undo" }
  | { do: "settle"; name: string; shape?: string; students?: string }
  | { do: "remove" | "edit"; name: string | null }
  | { do: "set"; names?: boolean; chart?: string; dice?: string }
  | { do: "download"; file: string };

/** Resolves to whether Python did it. */
export type Ask = (message: Message) => Promise<boolean>;
