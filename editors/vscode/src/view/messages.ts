/** What passes between the extension and the side view's page. Every string is plain text. */

export interface Row {
  text: string;
  score: number;
  inBlock: boolean;
  ticked: boolean;
}

export interface Page {
  messages: string[];
  /** The title of a button that deals with what the messages say. */
  remedy: string | undefined;
  rows: Row[];
  /** Desk and tags, each with its label. */
  topics: [string, string][];
}

export type Gesture =
  | { kind: "loaded" | "insert" | "remedy" }
  | { kind: "reveal"; text: string }
  | { kind: "tick"; text: string; ticked: boolean };
