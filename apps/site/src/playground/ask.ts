/** The buttons that put a question to the core. */
import type { Equivalence } from "@knights-tour/core";
import { byId, element } from "../dom";
import { nameOf } from "../squares";
import { figure } from "../wording";
import type { Question } from "./commands";
import { Desk } from "./desk";
import { startExports } from "./exports";
import { fixedSteps, type Game, newGame, premise } from "./game";
import { listTours, PAGE } from "./listing";
import { lead, notice, sentence } from "./notices";
import { showReport } from "./report";
import { pinsOf, puzzleOf } from "./setup";
import type { Store } from "./store";

export function startAsking(store: Store): void {
  const desk = new Desk();
  const convention = byId<HTMLSelectElement>("up-to");
  const upTo = (): Equivalence => convention.value as Equivalence;
  let question: Question = { type: "find", seed: 0 };
  let finds = 0;
  const refreshExports = startExports(store, () =>
    question.type === "count" ? { type: "count", upTo: upTo() } : question,
  );

  /** Takes up a question, and gives what its answer needs to know of the game as it is now. */
  function begin(asked: Question) {
    question = asked;
    refreshExports();
    desk.clear();
    const { setup } = store.game;
    const steps = premise(store.game);
    return {
      setup,
      puzzle: puzzleOf(setup, steps),
      scope: scopeOf(store.game),
      show(cells: ArrayLike<number>): void {
        store.set(newGame(setup, cells, steps.length), "answer");
        // On a phone the board is a screen away from the buttons.
        byId("viewport").scrollIntoView({ block: "nearest" });
      },
    };
  }

  byId("find").addEventListener("click", () => {
    const seed = finds++;
    const { puzzle, scope, show } = begin({ type: "find", seed });
    desk.run("find", { puzzle, seed }, (result) => {
      if (result.status === "found") {
        show(result.cells);
        return desk.say(notice("good", lead(`Found a tour ${scope}.`)));
      }
      const verdict =
        result.status === "impossible"
          ? `There is no tour ${scope}.`
          : "Gave up. A tour may still exist.";
      desk.say(notice("bad", lead(verdict), sentence(result.reason.message)));
    });
  });

  byId("random").addEventListener("click", () => {
    // GraphQL's Int, which the query's seed must fit, has 31 bits and a sign.
    const seed = Math.floor(Math.random() * 2 ** 31);
    const { puzzle, scope, show } = begin({ type: "random", seed });
    desk.run("random", { puzzle, seed }, (cells) => {
      if (!cells) return desk.say(notice("bad", lead(`There is no tour ${scope}.`)));
      show(cells);
      desk.say(notice("good", lead("Picked."), `Each tour ${scope} was as likely as any other.`));
    });
  });

  byId("list").addEventListener("click", () =>
    listTours(desk, begin({ type: "list", limit: PAGE })),
  );

  byId("count").addEventListener("click", () => {
    const asked = { type: "count", upTo: upTo() } as const;
    const { setup, puzzle, scope } = begin(asked);
    const cycles = setup.kind === "closed" && !convention.disabled;
    desk.run("count", { puzzle, upTo: asked.upTo }, (count) => {
      const noun = `${asked.upTo === "symmetry" ? "shape" : "tour"}${count === 1n ? "" : "s"}`;
      const total = element("strong", { className: "total" }, figure(count));
      desk.say(notice("", total, ` ${noun} ${scope}. ${conventionText(asked.upTo, cycles)}`));
    });
  });

  byId("check").addEventListener("click", () => {
    const text = byId<HTMLTextAreaElement>("pasted").value;
    const held = byId<HTMLInputElement>("held").checked;
    const firstStep = ([undefined, 0, 1] as const)[
      byId<HTMLSelectElement>("first-step").selectedIndex
    ];
    const asked = { type: "check", text, held, firstStep } as const;
    desk.run("check", { ...asked, setup: begin(asked).setup }, (report) =>
      showReport(desk, store, report),
    );
  });

  convention.addEventListener("change", refreshExports);
  store.onGame((cause) => {
    convention.disabled = pinsOf(store.game.setup).length > 0 || premise(store.game).length > 0;
    if (convention.disabled) convention.value = "none";
    byId("scope").textContent = `About the tours ${scopeOf(store.game)}.`;
    if (cause !== "setup") return;
    desk.clear();
    finds = 0;
  });
}

/** The words that follow "tour" or "tours" to say which are meant. */
function scopeOf(game: Game): string {
  const steps = premise(game);
  if (steps.length <= fixedSteps(game)) return "of this puzzle";
  const names = (cells: number[]): string =>
    cells.map((cell) => nameOf(game.setup, cell)).join(" ");
  if (steps.length <= 4) return `beginning ${names(steps)}`;
  return `beginning ${names(steps.slice(0, 2))} … ${names(steps.slice(-1))} (${figure(steps.length)} steps)`;
}

function conventionText(upTo: Equivalence, cycles: boolean): string {
  const start = cycles ? "Where a cycle starts makes no difference. " : "";
  return (
    start +
    {
      none: "Reversed, turned and mirrored tours count separately.",
      reversal: "A tour and its reverse count as one.",
      symmetry: "A tour, its reverse and their turns and mirrors count as one.",
    }[upTo]
  );
}
