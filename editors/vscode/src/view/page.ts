/** The side view's page. A tree view would cut every bullet off at the sidebar's edge. */

import type { Gesture, Page, Row } from "./messages";

declare function acquireVsCodeApi(): { postMessage(gesture: Gesture): void };

const extension = acquireVsCodeApi();

/** Strings become text nodes, so nothing in a draft is ever read as markup. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className: string, gesture: Gesture, ...children: (Node | string)[]) {
  const made = element("button", className, ...children);
  made.addEventListener("click", () => {
    extension.postMessage(gesture);
  });
  return made;
}

function listItem({ text, score, inBlock, ticked }: Row, index: number): HTMLElement {
  const tick = element("input", "");
  tick.id = `tick-${index}`;
  tick.type = "checkbox";
  tick.checked = ticked || inBlock;
  tick.disabled = inBlock;
  tick.ariaLabel = `Insert: ${text}`;
  tick.addEventListener("change", () => {
    extension.postMessage({ kind: "tick", text, ticked: tick.checked });
  });

  const likelihood = `Likely highlight (${Math.round(score * 100)}%)`;
  const bullet = button(
    "bullet",
    { kind: "reveal", text },
    element("span", "text", text),
    element("span", "score", inBlock ? `${likelihood} · inserted` : likelihood),
  );
  bullet.title = "Go to the sentence that this comes from";
  return element("li", "", tick, bullet);
}

function insertButton(rows: Row[]): HTMLElement {
  const count = rows.filter((row) => row.ticked).length;
  const title = count ? `Insert ${count} highlight${count === 1 ? "" : "s"}` : "Tick to insert";
  const insert = button("action", { kind: "insert" }, title);
  insert.disabled = count === 0;
  return insert;
}

function draw({ messages, remedy, rows, topics }: Page): void {
  const parts: HTMLElement[] = messages.map((message) => element("p", "message", message));
  if (remedy) parts.push(button("action", { kind: "remedy" }, remedy));
  parts.push(element("ul", "", ...rows.map(listItem)));
  if (rows.some((row) => !row.inBlock)) parts.push(insertButton(rows));
  for (const [label, names] of topics) {
    parts.push(element("p", "topic", element("span", "label", label), names));
  }

  const focused = document.hasFocus() ? document.activeElement?.id : undefined;
  document.body.replaceChildren(...parts);
  if (focused) document.getElementById(focused)?.focus();
}

let drawn = "";
window.addEventListener("message", ({ data }: MessageEvent<Page>) => {
  // Drawing the same page again would swallow a click that is under way.
  if (JSON.stringify(data) !== drawn) draw(data);
  drawn = JSON.stringify(data);
});
extension.postMessage({ kind: "loaded" });
