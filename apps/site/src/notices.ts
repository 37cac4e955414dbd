/** Outcomes told in words. All of it is text: a message can quote what the visitor pasted. */
import { byId, element } from "./dom";
import { sentence } from "./wording";

export { sentence };

export function notice(tone: "good" | "bad" | "", ...parts: (Node | string)[]): HTMLElement {
  return element("p", { className: `notice ${tone}` }, ...parts);
}

export function lead(text: string): HTMLElement {
  return element("strong", {}, `${text} `);
}

/** Runs a change, and says in the element `id` why it was refused, if it was. */
export function changeOrRefuse(id: string, change: () => void): void {
  try {
    change();
    byId(id).replaceChildren();
  } catch (error) {
    byId(id).replaceChildren(notice("bad", sentence((error as Error).message)));
  }
}

export function unsummedNotice(): HTMLElement {
  const doubt = "It has no checksum, so check that this is the whole puzzle.";
  return notice("", lead("This address may have been cut short."), doubt);
}
