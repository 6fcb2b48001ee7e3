import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";

/** VS Code and the server agree on UTF-16 columns, so only the type differs. */
export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Puts the cursor at a source. Selecting it would let the next keystroke erase the sentence. */
export function goTo(editor: vscode.TextEditor, range: vscode.Range): void {
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
