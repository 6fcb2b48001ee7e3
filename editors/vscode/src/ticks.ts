/** Which suggested bullets the writer has ticked or unticked, by draft. */

import type { Bullet, Suggestion } from "./protocol";

export class Ticks {
  private readonly byDraft = new Map<string, Map<string, boolean>>();

  set(uri: string, text: string, ticked: boolean): void {
    const choices = this.byDraft.get(uri) ?? new Map<string, boolean>();
    this.byDraft.set(uri, choices.set(text, ticked));
  }

  touched(uri: string): boolean {
    return this.byDraft.has(uri);
  }

  /** The bullets to insert. They start ticked, unless the draft has highlights already. */
  chosen(uri: string, { bullets, block }: Suggestion): Bullet[] {
    const choices = this.byDraft.get(uri);
    return bullets.filter(
      ({ text, inBlock }) => !inBlock && (choices?.get(text) ?? block.length === 0),
    );
  }

  forget(uri: string): void {
    this.byDraft.delete(uri);
  }
}
