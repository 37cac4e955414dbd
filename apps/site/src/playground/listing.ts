/** A puzzle's tours in order, a page at a time. */
import { type Puzzle, renderSvg } from "@knights-tour/core";
import { element } from "../dom";
import { counted, figure } from "../wording";
import type { Desk } from "./desk";
import { lead, notice } from "./notices";
import { type Setup, tourOf } from "./setup";

export const PAGE = 12;
/** A larger tour is a blur at the size of a button. */
const PICTURED_SQUARES = 400;

interface Subject {
  setup: Setup;
  puzzle: Puzzle;
  scope: string;
  show: (cells: ArrayLike<number>) => void;
}

export function listTours(desk: Desk, { setup, puzzle, scope, show }: Subject): void {
  const list = element("div", { className: "listing" });
  const more = element(
    "button",
    { type: "button", className: "button", onclick: fetchPage },
    "More",
  );
  let last: Uint32Array | undefined;

  function add(cells: Uint32Array): void {
    last = cells;
    const button = element("button", { type: "button", className: "figure" });
    if (cells.length <= PICTURED_SQUARES) {
      button.innerHTML = renderSvg(tourOf(setup, cells), { numbers: false });
    }
    const number = figure(list.childElementCount + 1);
    button.ariaLabel = `Tour ${number}`;
    button.append(number);
    button.onclick = () => {
      for (const other of list.children) other.ariaCurrent = other === button ? "true" : null;
      show(cells);
    };
    list.append(button);
  }

  function fetchPage(): void {
    const before = list.childElementCount;
    const after = last && tourOf(setup, last);
    desk.run("list", { puzzle, after, limit: PAGE }, add, () => {
      const listed = list.childElementCount;
      const complete = listed < before + PAGE;
      if (document.activeElement === more) {
        ((list.children[before] ?? list.lastElementChild) as HTMLElement).focus();
      }
      more.hidden = complete;
      if (listed === 0) return desk.say(notice("bad", lead(`There is no tour ${scope}.`)));
      const amount = complete ? "That is all:" : "The first";
      desk.say(
        notice("", lead(`${amount} ${counted(listed, "tour")} ${scope}.`), "Choose one to see it."),
      );
    });
  }

  more.hidden = true;
  desk.attach(list, more);
  fetchPage();
}
