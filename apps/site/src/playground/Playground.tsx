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

export function Playground(): VNode {
  useLayoutEffect(() => {
    followAddress();
    studyGames();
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
