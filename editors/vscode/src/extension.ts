/** Puts the parts together. Everything about language and drafts is the server's. */

import { readFile } from "node:fs/promises";
import * as vscode from "vscode";

import { BundledServer } from "./bundled";
import { registerDraftCommands, withTicks } from "./commands";
import { Launcher } from "./launcher";
import { Server } from "./server";
import { Settings } from "./settings";
import { SideView } from "./sideView";
import { showStatus } from "./status";
import { Ticks } from "./ticks";
import { showTints } from "./tints";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("nutgraf", { log: true });
  const settings = new Settings(context.globalState);
  const ticks = new Ticks();
  const server: Server = new Server(settings, log, {
    executeCommand: (command, args, send) => withTicks(server, ticks, command, args, send),
  });
  const launcher = new Launcher(server, new BundledServer(context, log), settings);

  context.subscriptions.push(
    settings,
    server,
    showTints(server),
    showStatus(server, settings),
    new SideView(server, ticks, context.extensionUri),
    ...registerDraftCommands(server, ticks),
    vscode.commands.registerCommand("nutgraf.editor.quiet", () => settings.toggleQuiet()),
    vscode.commands.registerCommand("nutgraf.editor.sample", () => openSample(context)),
    vscode.commands.registerCommand("nutgraf.editor.install", () => launcher.install()),
    vscode.commands.registerCommand("nutgraf.editor.restart", () => launcher.restart()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("nutgraf.server")) void launcher.restart();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      ticks.forget(uri.toString());
    }),
    log,
  );
  running = server;
  void launcher.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

/** Opens an untitled copy, so that the writer can edit it freely. */
async function openSample(context: vscode.ExtensionContext): Promise<void> {
  const content = await readFile(context.asAbsolutePath("dist/sample.md"), "utf8");
  const document = await vscode.workspace.openTextDocument({ language: "markdown", content });
  await vscode.window.showTextDocument(document);
}
