import "./playground.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../Notice";
import { Ask } from "./Ask";
import { dropStaleAnswers } from "./asking";
import { Board } from "./Board";
import { Exports } from "./Exports";
import { studyGames } from "./insight";
import { addressWarning, followAddress } from "./location";
import { Moves } from "./Moves";
import { PuzzleForm } from "./PuzzleForm";

/** `startCounts` has, for each cell of the empty game, how many tours start there. */
export function Playground({ startCounts }: { startCounts: bigint[] }): VNode {
  useLayoutEffect(() => {
    followAddress();
    studyGames(startCounts);
    dropStaleAnswers();
  }, []);

  return (
    <>
      <div id="address-refusal" role="alert">
        {addressWarning.value && <Notice {...addressWarning.value} />}
      </div>
      <div id="playground">
        <Board />
        <div class="side">
          <div class="stack">
            <Moves />
            <PuzzleForm />
          </div>
          <Ask />
        </div>
      </div>
      <Exports />
    </>
  );
}
