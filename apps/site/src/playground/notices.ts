/** Outcomes told in words. All of it is text: a message can quote what the visitor pasted. */
import { byId, element } from "../dom";
import { link } from "../link";
import { figure } from "../wording";
import type { Finding } from "./jobs";

/** The core's messages are clauses. Square names keep their small letter. */
export function sentence(clause: string): string {
  return `${clause.replace(/^[a-z](?![a-z]?\d)/, (letter) => letter.toUpperCase())}.`;
}

export function notice(tone: "good" | "bad" | "", ...parts: (Node | string)[]): HTMLElement {
  return element("p", { className: `notice ${tone}` }, ...parts);
}

export function lead(text: string): HTMLElement {
  return element("strong", {}, `${text} `);
}

/** Runs a change, and says in the element `id` why it was refused, if it was. */
export function attempt(id: string, change: () => void): void {
  try {
    change();
    byId(id).replaceChildren();
  } catch (error) {
    byId(id).replaceChildren(notice("bad", sentence((error as Error).message)));
  }
}

export function describeFinding(finding: Finding): (Node | string)[] {
  const { valid, closed, number, gallery, message = "" } = finding;
  if (!valid) return [lead("Not a tour of this puzzle."), sentence(message)];
  const parts: (Node | string)[] = [lead(closed ? "A closed tour." : "An open tour.")];
  if (number) parts.push(`It is number ${figure(number)} of this puzzle. `);
  if (gallery) parts.push(element("a", { href: link(gallery as `/${string}`) }, "See its page"));
  return parts;
}
