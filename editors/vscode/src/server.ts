/** The one connection to nutgraf-ls, and the latest that it has said of each draft. */

import { homedir } from "node:os";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  type Middleware,
  RevealOutputChannelOn,
  State,
  type StaticFeature,
} from "vscode-languageclient/node";

import { MARKS, type Marks, SUGGESTION, type Suggestion } from "./protocol";
import type { Settings } from "./settings";

const START_MS = 20_000;

const DRAFTS = ["file", "untitled"].flatMap((scheme) =>
  ["markdown", "mdx", "plaintext", "html"].map((language) => ({ scheme, language })),
);

const ASK_FOR_MARKS: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { nutgraf: true };
  },
  getState: () => ({ kind: "static" }),
  initialize: () => undefined,
  clear: () => undefined,
};

export type ServerState = "starting" | "running" | "missing" | "stopped";

export function mayBeDraft(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DRAFTS, document) > 0;
}

export class Server implements vscode.Disposable {
  private client: LanguageClient | undefined;
  private currentState: ServerState = "starting";
  private readonly marks = new Map<string, Marks>();
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the server's state or any draft's marks have changed. */
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly settings: Settings,
    private readonly log: vscode.LogOutputChannel,
    private readonly middleware: Middleware,
  ) {
    this.listeners = [
      settings.onDidChange(() => this.sendSettings()),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (this.marks.delete(uri.toString())) this.changed.fire();
      }),
    ];
  }

  get state(): ServerState {
    return this.currentState;
  }

  marksOf(document: vscode.TextDocument): Marks | undefined {
    return this.marks.get(document.uri.toString());
  }

  async suggestionFor(uri: string): Promise<Suggestion | null> {
    return this.client?.isRunning()
      ? this.client.sendRequest(SUGGESTION, { textDocument: { uri } })
      : null;
  }

  /** Stops the server that is running, and starts `program` if there is one. */
  async switchTo(program: string | undefined): Promise<void> {
    await this.stop();
    this.enter(program ? "starting" : "missing");
    if (!program) return;
    this.log.info(`Starting ${program}`);
    const client = this.connect(program);
    this.client = client;
    const started = client.start().catch(() => {
      // The client has shown and logged the cause.
      if (client === this.client) this.enter("stopped");
    });
    // The wrong program may never answer, and must not hold up the switch to the right one.
    await Promise.race([started, setTimeout(START_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A server that never started, or hangs, cannot shut down in good order. The client kills it.
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(String(error));
    });
  }

  dispose(): void {
    vscode.Disposable.from(this.changed, ...this.listeners).dispose();
  }

  private connect(command: string): LanguageClient {
    const client = new LanguageClient(
      "nutgraf",
      { command, options: { cwd: homedir() } },
      {
        documentSelector: DRAFTS,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          ...this.middleware,
          workspace: { configuration: ({ items }) => items.map(() => this.settings.forServer()) },
        },
      },
    );
    client.registerFeature(ASK_FOR_MARKS);
    client.onNotification(MARKS, (marks) => {
      this.receive(marks);
    });
    client.onDidChangeState(({ newState }) => {
      if (client !== this.client) return;
      if (newState === State.Running) this.enter("running");
      else this.enter(newState === State.Starting ? "starting" : "stopped");
    });
    return client;
  }

  private receive(marks: Marks): void {
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === marks.uri);
    // Ranges for an older text would land on the wrong words, and newer ones are on their way.
    if (document?.version !== marks.version) return;
    this.marks.set(marks.uri, marks);
    this.changed.fire();
  }

  private enter(state: ServerState): void {
    this.currentState = state;
    if (state !== "running") this.marks.clear();
    this.changed.fire();
  }

  private async sendSettings(): Promise<void> {
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { nutgraf: this.settings.forServer() },
    });
  }
}
