/** What nutgraf-ls adds to the Language Server Protocol: see docs/protocol.md. */

import {
  NotificationType,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
} from "vscode-languageclient";

export interface Mark {
  range: Range;
  score: number;
}

export interface Marks {
  uri: string;
  version: number;
  state: "ready" | "off" | "error";
  message: string | null;
  tints: boolean;
  findings: number;
  marks: Mark[];
}

export interface Bullet {
  text: string;
  score: number;
  inBlock: boolean;
  range: Range;
}

export interface Suggestion {
  version: number;
  notice: string | null;
  block: string[];
  bullets: Bullet[];
  desk: string | null;
  tags: string[];
}

export const MARKS = new NotificationType<Marks>("nutgraf/marks");

export const SUGGESTION = new RequestType<
  { textDocument: TextDocumentIdentifier },
  Suggestion | null,
  void
>("nutgraf/suggestion");

export const INSERT = "nutgraf.insertHighlights";
