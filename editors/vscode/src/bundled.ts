/** The server that comes in the .vsix as a wheel, and the environment it is installed into. */

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as vscode from "vscode";

import { findProgram } from "./programs";

const PYTHONS = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 11))";
const SCRIPTS = process.platform === "win32" ? "Scripts" : "bin";

const NO_PYTHON =
  "nutgraf needs Python 3.11 or later, and could not find it. " +
  "Install it from python.org, restart VS Code, and try again.";
const NO_ENVIRONMENT =
  "Python could not make an environment for nutgraf. " +
  "On Debian or Ubuntu, install the package python3-venv, and try again.";
const NO_LIBRARIES =
  "nutgraf could not download the libraries it needs. Check the connection, and try again.";

/** A failure whose message tells the writer what to do. */
class InstallError extends Error {}

export class BundledServer {
  private readonly home: string;
  private readonly environment: string;
  /** Written last, so that an interrupted or outdated install is never started. */
  private readonly receipt: string;
  private installing: Promise<boolean> | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const { version } = context.extension.packageJSON as { version: string };
    this.home = context.globalStorageUri.fsPath;
    this.environment = join(this.home, "server");
    this.receipt = join(this.environment, `installed-${version}`);
  }

  async find(): Promise<string | undefined> {
    return existsSync(this.receipt) ? findProgram(this.script("nutgraf-ls")) : undefined;
  }

  /** Installs it, with progress. Resolves to whether that worked, having said why not. */
  install(): Promise<boolean> {
    this.installing ??= this.installWithProgress().finally(() => (this.installing = undefined));
    return this.installing;
  }

  private async installWithProgress(): Promise<boolean> {
    const cancelled = new AbortController();
    const location = vscode.ProgressLocation.Notification;
    try {
      await vscode.window.withProgress(
        { location, title: "Installing nutgraf", cancellable: true },
        (progress, token) => {
          token.onCancellationRequested(() => {
            cancelled.abort();
          });
          return this.build(progress, cancelled.signal);
        },
      );
      return true;
    } catch (error) {
      if (!cancelled.signal.aborted) void this.explain(error);
      return false;
    }
  }

  private async build(
    progress: vscode.Progress<{ message: string; increment: number }>,
    signal: AbortSignal,
  ): Promise<void> {
    progress.report({ message: "looking for Python", increment: 5 });
    await mkdir(this.home, { recursive: true });
    const python = await this.findPython(signal);

    progress.report({ message: "making a place for it", increment: 10 });
    await rm(this.environment, { recursive: true, force: true });
    if (!(await this.run(python, ["-m", "venv", this.environment], signal))) {
      throw new InstallError(NO_ENVIRONMENT);
    }

    progress.report({ message: "downloading the libraries it needs", increment: 30 });
    const dist = this.context.asAbsolutePath("dist");
    const wheels = (await readdir(dist)).filter((name) => name.endsWith(".whl"));
    const pip = ["-m", "pip", "install", "--no-input", ...wheels.map((name) => join(dist, name))];
    if (!(await this.run(this.script("python"), pip, signal))) throw new InstallError(NO_LIBRARIES);
    await writeFile(this.receipt, "");
  }

  private async findPython(signal: AbortSignal): Promise<string> {
    for (const name of PYTHONS) {
      const python = await findProgram(name);
      if (python && (await this.run(python, ["-c", IS_RECENT], signal))) return python;
    }
    throw new InstallError(NO_PYTHON);
  }

  /** Runs Python in isolated mode, so that no module comes from the workspace. */
  private run(python: string, args: string[], signal: AbortSignal): Promise<boolean> {
    this.log.info([python, ...args].join(" "));
    return new Promise((resolve) => {
      const options = { cwd: this.home, signal, windowsHide: true };
      execFile(python, ["-I", ...args], options, (error, stdout) => {
        if (stdout) this.log.info(stdout);
        if (error) this.log.warn(error.message);
        resolve(!error);
      });
    });
  }

  private async explain(error: unknown): Promise<void> {
    const message =
      error instanceof InstallError
        ? error.message
        : `nutgraf could not be installed: ${String(error)}`;
    const button = message === NO_PYTHON ? "Get Python" : "Show Details";
    const choice = await vscode.window.showErrorMessage(message, button);
    if (choice === "Show Details") this.log.show();
    if (choice === "Get Python") {
      await vscode.env.openExternal(vscode.Uri.parse("https://www.python.org/downloads/"));
    }
  }

  private script(name: string): string {
    return join(this.environment, SCRIPTS, name);
  }
}
