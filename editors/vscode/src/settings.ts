/** The settings that go to the server. */

import * as vscode from "vscode";

const EDITORS_OWN = ["server", "trace"];
const QUIET = { tints: true, lenses: false, diagnostics: false };

export class Settings implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration("nutgraf")) this.changed.fire();
  });

  constructor(private readonly memory: vscode.Memento) {}

  get serverPath(): string {
    return vscode.workspace.getConfiguration("nutgraf").get("server.path", "").trim();
  }

  /** The quiet view lies over the writer's settings, so leaving it restores them exactly. */
  get quiet(): boolean {
    return this.memory.get("quiet", false);
  }

  async toggleQuiet(): Promise<void> {
    await this.memory.update("quiet", !this.quiet);
    this.changed.fire();
  }

  /** Only what somebody set: the defaults are the server's, whichever version it is. */
  forServer(): Record<string, unknown> {
    const section = vscode.workspace.getConfiguration().inspect<object>("nutgraf");
    const set = Object.entries({ ...section?.globalValue, ...section?.workspaceValue });
    return {
      ...Object.fromEntries(set.filter(([name]) => !EDITORS_OWN.includes(name))),
      ...(this.quiet ? QUIET : {}),
    };
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }
}
