/** Chooses which nutgraf-ls to run, and helps a writer who has none. */

import * as vscode from "vscode";

import type { BundledServer } from "./bundled";
import { findProgram } from "./programs";
import type { Server } from "./server";
import type { Settings } from "./settings";

async function pointAtSetting(message: string): Promise<void> {
  if (await vscode.window.showWarningMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "nutgraf.server.path");
  }
}

export class Launcher {
  /** Two restarts must not overlap, or both servers would register the same commands. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly bundled: BundledServer,
    private readonly settings: Settings,
  ) {}

  restart(): Promise<void> {
    return this.inTurn(async () => {
      const program = await this.find();
      await this.server.switchTo(program);
      if (!program) void this.offerHelp();
    });
  }

  async install(): Promise<void> {
    if (this.settings.serverPath) {
      await pointAtSetting("Clear nutgraf's Server Path setting to use the bundled server.");
      return;
    }
    // Windows cannot replace the files of a running program.
    await this.inTurn(() => this.server.switchTo(undefined));
    if (await this.bundled.install()) await this.restart();
    else await this.inTurn(async () => this.server.switchTo(await this.find()));
  }

  private async find(): Promise<string | undefined> {
    if (this.settings.serverPath) return findProgram(this.settings.serverPath);
    return (await findProgram("nutgraf-ls")) ?? this.bundled.find();
  }

  private async offerHelp(): Promise<void> {
    if (this.settings.serverPath) {
      const path = this.settings.serverPath;
      await pointAtSetting(`nutgraf's Server Path setting is not a program's full path: ${path}`);
      return;
    }
    const offer =
      "nutgraf needs to install its server, which takes about a minute and a connection. " +
      "After that it works offline.";
    if (await vscode.window.showInformationMessage(offer, "Install")) await this.install();
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task, task);
    this.queue = done;
    return done;
  }
}
