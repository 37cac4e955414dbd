/** Tours that can be put on the board: one offered by a button, or many as tiles. */
import { renderSvg, type Tour } from "@knights-tour/core";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../Button";
import { Picture } from "../board/Picture";
import { figure } from "../wording";
import { answered, type Game } from "./game";
import { game, setGame } from "./state";

/** A larger tour is a blur at the size of a button. */
const PICTURED_SQUARES = 400;

/** On a phone the board is a screen away from the buttons. */
export function scrollToBoard(): void {
  document.getElementById("viewport")?.scrollIntoView({ block: "nearest" });
}

export function show(shown: Game): void {
  setGame(shown, "answer");
  scrollToBoard();
}

export function offer(shown: Game, words = "Show it on the board"): VNode {
  return <Button onClick={() => show(shown)}>{words}</Button>;
}

export function Listing({ asked, tours }: { asked: Game; tours: Signal<Tour[]> }): VNode {
  const tiles = tours.value.map((tour, i) => (
    <Tile key={tour} asked={asked} tour={tour} number={figure(i + 1)} />
  ));
  return <div class="listing">{tiles}</div>;
}

function Tile({ asked, tour, number }: { asked: Game; tour: Tour; number: string }): VNode {
  const shown = useMemo(() => answered(asked, tour), [tour]);
  const isPictured = tour.cells.length <= PICTURED_SQUARES;
  const svg = useMemo(() => isPictured && renderSvg(tour, { numbers: false, title: "" }), [tour]);
  return (
    <button
      type="button"
      aria-label={`Tour ${number}`}
      aria-current={game.value.line === shown.line}
      onClick={() => show(shown)}
    >
      {svg && <Picture svg={svg} />}
      {number}
    </button>
  );
}
