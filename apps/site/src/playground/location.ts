/** Keeps the game and the address bar in step. */
import { byId } from "../dom";
import { formatAddress, parseAddress } from "./address";
import { type Game, gameOf, played } from "./game";
import { SHARED_STEPS } from "./limits";
import { lead, notice, sentence } from "./notices";
import { puzzleOf } from "./setup";
import type { Store } from "./store";

/** Browsers refuse a page that rewrites its address many times a second. */
const SETTLE_MS = 150;

export function addressOf(game: Game): string {
  return formatAddress(puzzleOf(game.setup, game.at <= SHARED_STEPS ? played(game) : []));
}

/** Opens the address. Call it last: it sets the first game. */
export function startLocation(store: Store): void {
  const message = byId("address-refusal");
  let opening = false;
  let timer: number | undefined;

  store.onGame((_, before) => {
    if (opening) return;
    message.replaceChildren();
    clearTimeout(timer);
    const { game } = store;
    // A new puzzle is a new entry in the history, so Back returns to the moves that it cleared.
    if (addressOf({ ...game, at: 0 }) !== addressOf({ ...before, at: 0 })) {
      history.replaceState(null, "", addressOf(before));
      history.pushState(null, "", addressOf(game));
    } else {
      timer = window.setTimeout(() => history.replaceState(null, "", addressOf(game)), SETTLE_MS);
    }
  });

  function open(): void {
    clearTimeout(timer);
    message.replaceChildren();
    let game = gameOf({ rows: 5 });
    try {
      if (location.hash) game = gameOf(parseAddress(location.hash));
    } catch (error) {
      const reason = `${sentence((error as Error).message)} Here is an empty board instead.`;
      message.append(notice("bad", lead("This address cannot be opened."), reason));
    }
    opening = true;
    store.set(game, "setup");
    opening = false;
  }

  /** A link such as "skip to content" names a place on the page, not a puzzle. */
  const isAnchor = (): boolean => document.getElementById(location.hash.slice(1)) !== null;
  const dropAnchor = (): void => history.replaceState(null, "", addressOf(store.game));
  addEventListener("hashchange", () => (isAnchor() ? dropAnchor() : open()));
  if (isAnchor()) dropAnchor();
  open();
}
