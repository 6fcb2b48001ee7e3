// Builds the .vsix: `npm run package [-- FILE]`. PYTHON names a Python that has pip.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const repository = "../..";
const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");

/** The licences of the packages that went into a bundle, which must travel with it. */
function licences(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split("node_modules/").at(-1);
    return `${name}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
}

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  platform: "node",
  target: "node20",
  external: ["vscode"],
  bundle: true,
  minify: true,
  metafile: true,
});
await build({ entryPoints: ["src/view/page.ts"], outfile: "dist/page.js", bundle: true });

writeFileSync("dist/NOTICE", licences(metafile).join("\n\n"));
copyFileSync(`${repository}/LICENSE`, "dist/LICENSE");
copyFileSync(`${repository}/examples/harbor-bridge.md`, "dist/sample.md");
execFileSync(python, ["-m", "pip", "wheel", "--quiet", "--no-deps", "-w", "dist", repository], {
  stdio: "inherit",
});

await createVSIX({
  packagePath: process.argv[2] ?? "nutgraf.vsix",
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
