/** The board of a share link, alone, for a frame in another page. */
import { renderSvg } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Picture } from "../board/Picture";
import { followFragment } from "../fragment";
import { link } from "../link";
import { Notice } from "../Notice";
import { squareOf } from "../squares";
import { type Game, positionOf } from "./game";
import { type Opened, openAddress } from "./open-address";

/** On a longer side than this, the squares of a frame are too small for their names. */
const NAMED_SIDE = 30;

export function Embed(): VNode {
  const opened = useSignal<Opened>({});
  useLayoutEffect(() => followFragment((fragment) => (opened.value = openAddress(fragment))), []);

  const { game, warning } = opened.value;
  return (
    <>
      <a
        id="board"
        href={link("/playground/") + (game ? location.hash : "")}
        target="_blank"
        rel="noopener"
      >
        {game ? pictureOf(game) : "Open the playground"}
      </a>
      <div id="message" role="status">
        {warning && <Notice {...warning} />}
      </div>
    </>
  );
}

function pictureOf(game: Game): VNode {
  const { setup, fault } = game;
  const svg = renderSvg(positionOf(game), {
    coordinates: Math.max(setup.rows, setup.cols) <= NAMED_SIDE,
    marks:
      fault === undefined ? [] : [{ square: squareOf(setup, fault), kind: "fault", text: "×" }],
  });
  return <Picture svg={svg} style={`--shape:${setup.cols / setup.rows}`} />;
}
