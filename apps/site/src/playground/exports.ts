/** Taking the work elsewhere: files, the link, the command and the query. */
import { formatTour, renderSvg, type TextFormat } from "@knights-tour/core";
import { byId, element } from "../dom";
import { commandFor, type Question, queryFor } from "./commands";
import { isFinished, played, premise } from "./game";
import { SHARED_STEPS } from "./limits";
import { addressOf } from "./location";
import { puzzleOf, tourOf } from "./setup";
import type { Store } from "./store";

/** A command can hold thousands of moves. This much of it is shown, and all of it is copied. */
const SHOWN_CHARACTERS = 700;

/** Returns the function to call when `question` would give another answer. */
export function startExports(store: Store, question: () => Question): () => void {
  const puzzle = () =>
    puzzleOf(store.game.setup, question().type === "check" ? [] : premise(store.game));
  const texts = {
    link: () => new URL(addressOf(store.game), location.href).href,
    command: () => commandFor(question(), puzzle()),
    query: () => queryFor(question(), puzzle()),
  };

  function refresh(): void {
    for (const [id, write] of Object.entries(texts)) {
      const text = write();
      const cut = text.length > SHOWN_CHARACTERS;
      byId(id).textContent = cut ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
    }
    byId("link-note").hidden = store.game.at <= SHARED_STEPS;
  }

  for (const [id, write] of Object.entries(texts)) {
    const outcome = byId(`${id}-copied`);
    byId(`copy-${id}`).addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(write());
        outcome.textContent = "Copied";
      } catch {
        byId(id).textContent = write();
        getSelection()?.selectAllChildren(byId(id));
        outcome.textContent = "Selected: copy it by hand";
      }
      setTimeout(() => outcome.replaceChildren(), 3000);
    });
  }

  function save(extension: string, text: string): void {
    const { rows, cols } = store.game.setup;
    const href = URL.createObjectURL(new Blob([text, "\n"]));
    element("a", { href, download: `tour-${rows}x${cols}.${extension}` }).click();
    URL.revokeObjectURL(href);
  }
  const tour = () => tourOf(store.game.setup, played(store.game));
  byId("save-svg").addEventListener("click", () => save("svg", renderSvg(tour())));
  byId("save-text").addEventListener("click", () => {
    const format = byId<HTMLSelectElement>("format").value as TextFormat;
    save(format === "json" ? "json" : "txt", formatTour(tour(), format));
  });

  store.onGame(() => {
    byId<HTMLFieldSetElement>("save").disabled = !isFinished(store.game);
    // Three texts of a long line take a while to write, and the board should be drawn first.
    setTimeout(refresh);
  });
  return refresh;
}
