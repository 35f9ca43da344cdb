/** What crosses between the board and `craps_learn/widgets/class_board`. */

export type Status = "" | "begun" | "tried" | "stuck" | "shown" | "right" | "first" | "done";
export type Who = [id: string, name: string];

export interface Column {
  name: string;
  title: string;
  kind: string;
  optional: boolean;
  counts: Partial<Record<Status, number>>;
  finished: number;
  out_of: number;
  revealed: boolean;
}

export interface Row {
  id: string;
  name: string;
  /** "here", some other page, or nothing for one who is away. */
  where: string;
  cells: Status[];
  marks: [earned: number, outOf: number] | null;
}

export interface Grid {
  columns: Column[];
  rows: Row[];
}

export interface Join {
  address: string;
  code: string;
  link: string;
  /** Its rows, with 1 for a dark square. */
  qr: string[];
}

export interface AboutCard extends Column {
  mistakes: { words: string; count: number; students: Who[] }[];
  answers: { id: string; name: string; said: string; status: Status }[];
}

export interface AboutStudent {
  id: string;
  name: string;
  recovery: string;
  answers: { title: string; status: Status; said: string; attempts: number; mistakes: string[] }[];
}

export interface Projected {
  show: "join" | "progress" | "chart" | "card";
  lesson?: string;
  card?: string;
  /** Whose answer. */
  student?: string;
  names?: boolean;
}

export interface Staged {
  what: Projected;
  title: string;
  rehearsal: boolean;
  joining?: Join & { name: string; is_shared: boolean; count: number; names: string[] };
  progress?: Grid;
  card?: AboutCard;
  quote?: { said: string; name: string } | null;
  exhibit?: string;
}

/** A projector's own window is sent only the first two. */
export interface State extends Grid {
  is_projector: boolean;
  stage: Staged | null;
  deleted?: boolean;
  name: string;
  lesson: string;
  lessons: [name: string, label: string, here: number][];
  /** Only a live class has it. */
  join: Join | null;
  is_shared: boolean;
  is_open: boolean;
  is_rehearsal: boolean;
  has_projector: boolean;
  hides_names: boolean;
  paused: boolean;
  held_at: string;
  absent: string[];
  asking: [device: string, name: string, number: string][];
  files: string[];
  stuck: { card: string; title: string; words: string; students: Who[] }[];
  card?: AboutCard;
  student?: AboutStudent;
  exhibit?: string;
}

export type Message =
  | { do: "look" | "new code" | "remove idle" }
  | { do: "pause" | "admit" | "hide names"; on: boolean }
  | { do: "rehearse"; lesson: string; on: boolean }
  | { do: "lesson"; lesson: string }
  | { do: "select"; card: string; student: string }
  | { do: "hold" | "reveal"; lesson: string; card: string }
  | { do: "project"; what: Projected | null }
  | { do: "answer"; device: string; allow: boolean }
  | { do: "rename"; student: string; name: string }
  | { do: "merge"; student: string; into: string }
  | { do: "remove"; student: string }
  | { do: "download"; file: string }
  | { do: "delete"; name: string };

export interface Traits {
  _state: State;
}
