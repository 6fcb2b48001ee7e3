/** The soft background and the overview-ruler mark of each source. */

import * as vscode from "vscode";

import type { Mark } from "./protocol";
import { toRange } from "./ranges";
import type { Server } from "./server";

/** Each theme colour, with the lowest score that gets it. */
const SHADES = [
  { colour: "nutgraf.strongTint", from: 0.5 },
  { colour: "nutgraf.mediumTint", from: 0.3 },
  { colour: "nutgraf.faintTint", from: 0 },
];

function shadeOf({ score }: Mark): number {
  return SHADES.findIndex(({ from }) => score >= from);
}

export function showTints(server: Server): vscode.Disposable {
  const tints = SHADES.map(({ colour }) =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor(colour),
      overviewRulerColor: new vscode.ThemeColor("nutgraf.ruler"),
      overviewRulerLane: vscode.OverviewRulerLane.Left,
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    }),
  );

  function paint(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const latest = server.marksOf(editor.document);
      // VS Code has moved the tints along with the edit; the old ranges would move them back.
      if (latest && latest.version !== editor.document.version) continue;
      const marks = latest?.tints ? latest.marks : [];
      tints.forEach((tint, index) => {
        const ranges = marks.filter((mark) => shadeOf(mark) === index).map(({ range }) => range);
        editor.setDecorations(tint, ranges.map(toRange));
      });
    }
  }

  return vscode.Disposable.from(
    ...tints,
    server.onDidChange(paint),
    vscode.window.onDidChangeVisibleTextEditors(paint),
  );
}
