/** The palette's commands on the active draft. Their ids differ from the server's own. */

import * as vscode from "vscode";

import { INSERT } from "./protocol";
import { goTo, toRange } from "./ranges";
import type { Server } from "./server";
import type { Ticks } from "./ticks";

type DraftCommand = (editor: vscode.TextEditor) => unknown;

function onServer(command: string, { document }: vscode.TextEditor, ...args: unknown[]) {
  return vscode.commands.executeCommand(command, document.uri.toString(), ...args);
}

function add(editor: vscode.TextEditor) {
  const [start, end] = [editor.selection.start, editor.selection.end].map(
    ({ line, character }) => ({ line, character }),
  );
  return onServer("nutgraf.addHighlight", editor, { start, end });
}

export function registerDraftCommands(server: Server, ticks: Ticks): vscode.Disposable[] {
  function sources({ document }: vscode.TextEditor): vscode.Range[] {
    return server.marksOf(document)?.marks.map((mark) => toRange(mark.range)) ?? [];
  }

  function nextSource(editor: vscode.TextEditor): void {
    const all = sources(editor);
    const next = all.find(({ start }) => start.isAfter(editor.selection.active)) ?? all[0];
    if (next) goTo(editor, next);
  }

  function previousSource(editor: vscode.TextEditor): void {
    const all = sources(editor);
    const before = all.findLast(({ start }) => start.isBefore(editor.selection.active));
    const previous = before ?? all.at(-1);
    if (previous) goTo(editor, previous);
  }

  /** Copies the draft's own highlights if it has any, and otherwise the ticked suggestions. */
  async function copy({ document }: vscode.TextEditor): Promise<void> {
    const uri = document.uri.toString();
    const suggestion = await server.suggestionFor(uri);
    if (!suggestion) return;
    const suggested = ticks.chosen(uri, suggestion).map(({ text }) => text);
    const texts = suggestion.block.length ? suggestion.block : suggested;
    if (texts.length === 0) {
      void vscode.window.showInformationMessage(suggestion.notice ?? "No highlights are ticked.");
      return;
    }
    await vscode.env.clipboard.writeText(texts.map((text) => `- ${text}\n`).join(""));
    vscode.window.setStatusBarMessage("Highlights copied", 4000);
  }

  const commands: Record<string, DraftCommand> = {
    insert: (editor) => onServer(INSERT, editor),
    replace: (editor) => onServer("nutgraf.replaceHighlights", editor),
    topics: (editor) => onServer("nutgraf.showTopics", editor),
    toggle: (editor) => onServer("nutgraf.toggle", editor),
    add,
    copy,
    nextSource,
    previousSource,
  };
  return Object.entries(commands).map(([name, run]) =>
    vscode.commands.registerCommand(`nutgraf.editor.${name}`, () => {
      const editor = vscode.window.activeTextEditor;
      return editor && server.marksOf(editor.document) ? run(editor) : undefined;
    }),
  );
}

/** Runs a server command. Insert follows the side view's ticks, from a lens as from the palette. */
export async function withTicks(
  server: Server,
  ticks: Ticks,
  command: string,
  args: unknown[],
  send: (command: string, args: unknown[]) => unknown,
): Promise<unknown> {
  const [uri, texts] = args;
  if (command !== INSERT || typeof uri !== "string" || texts || !ticks.touched(uri)) {
    return send(command, args);
  }
  // Asked for afresh, since the side view may show bullets from before the last keystroke.
  const suggestion = await server.suggestionFor(uri);
  const chosen = suggestion ? ticks.chosen(uri, suggestion) : [];
  if (chosen.length === 0 && !suggestion?.block.length) {
    void vscode.window.showInformationMessage("No highlights are ticked in the nutgraf side view.");
    return undefined;
  }
  ticks.forget(uri);
  return send(command, chosen.length ? [uri, chosen.map(({ text }) => text)] : args);
}
