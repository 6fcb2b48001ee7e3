/** The side view: the bullets suggested for the active draft, live. */

import * as vscode from "vscode";

import { goTo, toRange } from "./ranges";
import { mayBeDraft, type Server } from "./server";
import { type Status, statusOf } from "./status";
import type { Ticks } from "./ticks";
import type { Gesture, Page } from "./view/messages";

/** Bullets cost more than marks, and nobody reads them in the middle of a word. */
const PAUSE_MS = 250;

const NO_DRAFT: Omit<Status, "label"> = {
  detail: "Open a story in Markdown, plain text or HTML to see its highlights.",
  remedy: { title: "Open the sample story", command: "nutgraf.editor.sample" },
};

export class SideView implements vscode.WebviewViewProvider, vscode.Disposable {
  private view: vscode.WebviewView | undefined;
  private timer: NodeJS.Timeout | undefined;
  private refreshes = 0;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly server: Server,
    private readonly ticks: Ticks,
    private readonly home: vscode.Uri,
  ) {
    this.listeners = [
      vscode.window.registerWebviewViewProvider("nutgraf.highlights", this),
      vscode.window.onDidChangeActiveTextEditor(() => this.refresh()),
      server.onDidChange(() => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => void this.refresh(), PAUSE_MS);
      }),
    ];
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = view;
    const own = (path: string) =>
      webview.asWebviewUri(vscode.Uri.joinPath(this.home, path)).toString();
    webview.options = { enableScripts: true, localResourceRoots: [this.home] };
    webview.html = `<!DOCTYPE html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta http-equiv="Content-Security-Policy" content="default-src 'none';
            style-src ${webview.cspSource}; script-src ${webview.cspSource}">
          <link rel="stylesheet" href="${own("media/view.css")}">
          <script defer src="${own("dist/page.js")}"></script>
        </head>
        <body></body>
      </html>`;
    webview.onDidReceiveMessage((gesture: Gesture) => this.answer(gesture));
    view.onDidDispose(() => (this.view = undefined));
    this.view = view;
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(...this.listeners).dispose();
  }

  private async answer(gesture: Gesture): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (gesture.kind === "insert") {
      await vscode.commands.executeCommand("nutgraf.editor.insert");
    } else if (gesture.kind === "remedy") {
      const { remedy } = this.status(editor?.document);
      if (remedy) await vscode.commands.executeCommand(remedy.command);
    } else if (gesture.kind === "tick" && editor) {
      this.ticks.set(editor.document.uri.toString(), gesture.text, gesture.ticked);
    } else if (gesture.kind === "reveal" && editor) {
      await this.reveal(editor, gesture.text);
    }
    await this.refresh();
  }

  private async reveal(editor: vscode.TextEditor, text: string): Promise<void> {
    const suggestion = await this.server.suggestionFor(editor.document.uri.toString());
    const bullet = suggestion?.bullets.find((candidate) => candidate.text === text);
    if (!bullet) return;
    goTo(editor, toRange(bullet.range));
    await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  }

  private async refresh(): Promise<void> {
    if (!this.view?.visible) return;
    const turn = ++this.refreshes;
    const page = await this.page(vscode.window.activeTextEditor?.document);
    if (turn === this.refreshes) await this.show(page);
  }

  private async show(page: Page): Promise<void> {
    await this.view?.webview.postMessage(page);
  }

  private status(document: vscode.TextDocument | undefined): Omit<Status, "label"> {
    return document && mayBeDraft(document)
      ? statusOf(this.server.state, this.server.marksOf(document))
      : NO_DRAFT;
  }

  private async page(document: vscode.TextDocument | undefined): Promise<Page> {
    const { detail, remedy } = this.status(document);
    const uri = document && this.server.marksOf(document)?.uri;
    const suggestion = uri ? await this.server.suggestionFor(uri) : null;
    if (!uri || !suggestion) {
      return { messages: [detail], remedy: remedy?.title, rows: [], topics: [] };
    }

    const chosen = this.ticks.chosen(uri, suggestion);
    const topics = { Desk: suggestion.desk ?? "", Tags: suggestion.tags.join(", ") };
    return {
      messages: [remedy && detail, suggestion.notice].filter((text) => typeof text === "string"),
      remedy: remedy?.title,
      rows: suggestion.bullets.map((bullet) => {
        const { text, score, inBlock } = bullet;
        return { text, score, inBlock, ticked: chosen.includes(bullet) };
      }),
      topics: Object.entries(topics).filter(([, names]) => names),
    };
  }
}
