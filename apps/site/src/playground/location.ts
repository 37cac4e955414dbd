/** Keeps the game and the address bar in step. */
import { batch, computed, effect, signal } from "@preact/signals";
import { formatAddress } from "../address";
import { followFragment } from "../fragment";
import { isFinished, played } from "./game";
import { SHARED_STEPS } from "./limits";
import { type Opened, openAddress } from "./open-address";
import { puzzleOf } from "./setup";
import { changes, EMPTY_GAME, game, hints, setGame, setup } from "./state";

/** Browsers refuse a page that rewrites its address many times a second. */
const SETTLE_MS = 150;

/** The address of the game, and that of its puzzle alone. */
export const address = computed(() => {
  const steps = game.value.at <= SHARED_STEPS ? played(game.value) : [];
  const given = steps.length > 1 && isFinished(game.value) ? game.value.given : 0;
  return {
    ofGame: formatAddress(puzzleOf(setup.value, steps), { given, hints: hints.value }),
    ofPuzzle: formatAddress(puzzleOf(setup.value)),
  };
});

export const addressWarning = signal<Opened["warning"]>(undefined);

/** Opens the page's address and follows it from then on. */
export function followAddress(): void {
  let recorded = address.value;
  const replace = (fragment: string): void => history.replaceState(null, "", fragment);

  followFragment((fragment) => {
    const opened = fragment ? openAddress(fragment) : {};
    batch(() => {
      setGame(opened.game ?? EMPTY_GAME);
      hints.value = opened.hints ?? true;
      addressWarning.value = opened.warning;
      recorded = address.value;
    });
  });
  changes.value = { past: [], game: game.value, future: [] };
  effect(() => {
    const [before, now] = [recorded, address.value];
    if (now === before) return undefined;
    recorded = now;
    addressWarning.value = undefined;
    // A new puzzle is a new entry in the history, so Back returns to the moves that it cleared.
    if (now.ofPuzzle !== before.ofPuzzle) {
      replace(before.ofGame);
      history.pushState(null, "", now.ofGame);
      return undefined;
    }
    const timer = setTimeout(replace, SETTLE_MS, now.ofGame);
    return () => clearTimeout(timer);
  });
}
