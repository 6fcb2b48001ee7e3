/** Finding programs, on any platform. Nothing here goes through a shell. */

import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

export interface Machine {
  windows: boolean;
  path: string;
  home: string;
}

const THIS_MACHINE: Machine = {
  windows: process.platform === "win32",
  path: process.env.PATH ?? "",
  home: homedir(),
};

/**
 * The files that a program's name or path may stand for, best first.
 *
 * All are absolute: a relative one would let whatever folder is open supply the program.
 */
export function candidates(program: string, machine: Machine): string[] {
  const paths = machine.windows ? win32 : posix;
  // Windows puts quotation marks around a copied path, and allows them in PATH.
  const unquoted = (path: string) => path.replace(/^"(.*)"$/, "$1");
  const name = unquoted(program).replace(/^~(?=[/\\])/, () => machine.home);
  const file = machine.windows && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  const files =
    paths.basename(file) === file
      ? machine.path.split(paths.delimiter).map((folder) => paths.join(unquoted(folder), file))
      : [paths.normalize(file)];
  return files.filter((path) => paths.isAbsolute(path));
}

export async function findProgram(program: string): Promise<string | undefined> {
  for (const file of candidates(program, THIS_MACHINE)) {
    if (await isProgram(file)) return file;
  }
  return undefined;
}

async function isProgram(file: string): Promise<boolean> {
  try {
    await access(file, constants.X_OK);
    // The Microsoft Store's Python is a kind of link that `stat` cannot follow.
    return THIS_MACHINE.windows || (await stat(file)).isFile();
  } catch {
    return false;
  }
}
