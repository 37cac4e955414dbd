/** Draws the store's game. */
import { byId } from "../dom";
import { drawMarks, drawPosition } from "../position";
import { type Game, played } from "./game";
import { marksOf } from "./marks";
import { HINTED_SQUARES, type Store } from "./store";

/** Draws a game's path and piece, without its marks. */
export function drawGame(game: Game, from?: number, drawing = false): void {
  const picture = byId("picture");
  picture.className = drawing ? "figure drawing" : "figure";
  picture.innerHTML = drawPosition({ ...game.setup, cells: played(game), from });
}

export function startBoard(store: Store): void {
  const picture = byId("picture");
  const zoom = byId("zoom");
  const setZoom = (on: boolean): void => {
    zoom.ariaPressed = String(on);
    byId("viewport").classList.toggle("zoomed", on);
    if (on) byId("cursor").scrollIntoView({ block: "nearest", inline: "center" });
  };

  store.onGame((cause, before) => {
    const { setup, at } = store.game;
    const { rows, cols } = setup;
    if (rows !== before.setup.rows || cols !== before.setup.cols) setZoom(false);
    zoom.hidden = Math.max(rows, cols) <= 12;
    byId("viewport").style.cssText = `--rows:${rows};--cols:${cols}`;
    const hopped = cause === "move" && Math.abs(at - before.at) === 1;
    drawGame(store.game, hopped ? before.line[before.at - 1] : undefined, cause === "answer");
  });

  store.onInsight(() => {
    const { game, next, hints, finding } = store;
    const marks = marksOf(game, next.length <= HINTED_SQUARES ? next : [], hints);
    const layer = picture.querySelector(".marks");
    if (layer) layer.outerHTML = drawMarks({ ...game.setup, marks });
    picture.classList.toggle("closed", finding?.closed === true);
  });

  zoom.addEventListener("click", () => setZoom(zoom.ariaPressed !== "true"));
}
