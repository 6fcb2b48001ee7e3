/** How things stand for a draft, in a writer's words, and the status-bar item that shows it. */

import * as vscode from "vscode";

import type { Marks } from "./protocol";
import { mayBeDraft, type Server, type ServerState } from "./server";
import type { Settings } from "./settings";

export interface Status {
  label: string;
  detail: string;
  /** What the writer would want to do about it. */
  remedy?: vscode.Command;
}

export function statusOf(state: ServerState, marks: Marks | undefined): Status {
  if (state === "missing") {
    return {
      label: "$(cloud-download) nutgraf: not installed",
      detail: "nutgraf's server is not installed.",
      remedy: { title: "Install it", command: "nutgraf.editor.install" },
    };
  }
  if (state === "stopped") {
    return {
      label: "$(error) nutgraf: stopped",
      detail: "nutgraf's server has stopped. The Output panel has the details.",
      remedy: { title: "Restart it", command: "nutgraf.editor.restart" },
    };
  }
  if (!marks) return { label: "$(loading~spin) nutgraf", detail: "Reading the draft…" };
  if (marks.state === "off") {
    return {
      label: "$(circle-slash) nutgraf: off",
      detail: marks.message ?? "",
      remedy: { title: "Switch on for this draft", command: "nutgraf.editor.toggle" },
    };
  }
  if (marks.state === "error") {
    return { label: "$(info) nutgraf: no highlights", detail: marks.message ?? "" };
  }
  if (marks.findings > 0) {
    return {
      label: `$(warning) nutgraf: ${marks.findings} to check`,
      detail: "Check the highlights against the story before you publish.",
      remedy: { title: "Show what to check", command: "workbench.actions.view.problems" },
    };
  }
  const count = marks.marks.length;
  return {
    label: `$(list-unordered) ${count || "No"} likely highlight${count === 1 ? "" : "s"}`,
    detail: "Show the highlights that nutgraf suggests.",
  };
}

export function showStatus(server: Server, settings: Settings): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right, 200);
  item.name = "nutgraf";

  function update(): void {
    const document = vscode.window.activeTextEditor?.document;
    const marks = document && server.marksOf(document);
    void vscode.commands.executeCommand("setContext", "nutgraf.draft", marks?.state);
    if (!document || !mayBeDraft(document)) {
      item.hide();
      return;
    }
    const { label, detail, remedy } = statusOf(server.state, marks);
    item.text = settings.quiet && marks?.state === "ready" ? `${label} (quiet)` : label;
    item.tooltip = detail;
    item.command = remedy ?? "nutgraf.highlights.focus";
    item.show();
  }

  update();
  return vscode.Disposable.from(
    item,
    server.onDidChange(update),
    settings.onDidChange(update),
    vscode.window.onDidChangeActiveTextEditor(update),
  );
}
