import "./puzzles.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { followFragment } from "../fragment";
import { Notice } from "../Notice";
import { Choose, YourPuzzles } from "./Choose";
import { titleOf } from "./choices";
import type { Game } from "./game";
import { game, openAddress, trouble } from "./opening";
import { Standing, Steps, Tools } from "./Play";
import { PuzzleBoard } from "./PuzzleBoard";

export function Puzzles(): VNode {
  useEffect(() => followFragment(openAddress), []);

  return (
    <>
      <div id="message" role="alert">
        {trouble.value && <Notice {...trouble.value} />}
      </div>
      <div class="puzzles">
        {game.value ? <InPlay game={game.value} /> : <p class="note">Making today’s puzzle…</p>}
        <div class="stack">
          {game.value && <Steps game={game.value} />}
          <Choose />
          <YourPuzzles />
        </div>
      </div>
    </>
  );
}

function InPlay({ game }: { game: Game }): VNode {
  const { rows, cols, stepsLeft } = game.worksheet.value;
  const isSolved = game.verdict.value?.valid;
  const section = useRef<HTMLElement>(null);
  const first = useRef(game);
  const { marks } = game.advice.value;
  // On a phone, the board is a screen away from where a puzzle is chosen, and a long hint covers it.
  useEffect(() => {
    if (game !== first.current || marks) section.current?.scrollIntoView({ block: "nearest" });
  }, [game, marks]);
  return (
    <section
      ref={section}
      class={isSolved ? "in-play solved" : "in-play"}
      style={`--rows:${rows};--cols:${cols}`}
      aria-label="The puzzle"
    >
      <header class="row">
        <h2 id="title" class="label">
          {titleOf(game.saved.value.origin)}
        </h2>
        <p id="steps-left" class="note">
          {stepsLeft > 0 && `${stepsLeft} to go`}
        </p>
      </header>
      <PuzzleBoard key={game.address} game={game} />
      <div class="beneath">
        <Standing game={game} />
        {!isSolved && <Tools game={game} />}
      </div>
    </section>
  );
}
