import type { VNode } from "preact";
import { parseAddress } from "../address";
import { NoChecksum, Notice } from "../Notice";
import { nameOf } from "../squares";
import { figure, sentence } from "../wording";
import { type Game, gameOf } from "./game";

export interface Opened {
  /** There is none if the address cannot be opened. */
  game?: Game;
  hints?: boolean;
  /** What is wrong with the address, or may be. */
  warning?: VNode;
}

export function openAddress(fragment: string): Opened {
  try {
    const { puzzle, given, hints, hasSum } = parseAddress(fragment);
    const game = gameOf(puzzle, given);
    return { game, hints, warning: illegalMove(game) ?? (hasSum ? undefined : <NoChecksum />) };
  } catch (error) {
    const warning = (
      <Notice tone="bad" lead="This address cannot be opened.">
        {sentence((error as Error).message)}
      </Notice>
    );
    return { warning };
  }
}

function illegalMove({ setup, line, at, fault }: Game): VNode | undefined {
  if (fault === undefined) return undefined;
  return (
    <Notice tone="bad" lead="This address has an illegal move.">
      Step {figure(at + 1)}, {nameOf(setup, fault)}, is not one move from{" "}
      {nameOf(setup, line[at - 1])}. The path is drawn up to there.
    </Notice>
  );
}
