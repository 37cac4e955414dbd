// Every tile is already in the page, and this hides those that the filter leaves out. It is not part
// of the island, because it must run before the browser scrolls back to where a reader was.
import { counted } from "../wording";
import { current, followAddress } from "./current-filter";
import { applyFilter } from "./filter";

const groups = Array.from(document.querySelectorAll<HTMLElement>("[data-start]"), (section) => ({
  section,
  tiles: Array.from(section.querySelectorAll("a"), (anchor) => ({
    anchor,
    start: section.dataset.start as string,
    end: anchor.dataset.end as string,
    shape: Number(anchor.dataset.shape),
  })),
}));
const allTiles = groups.flatMap(({ tiles }) => tiles);

followAddress();
current.subscribe(({ filter }) => {
  const shown = new Set(applyFilter(allTiles, filter));
  for (const tile of allTiles) tile.anchor.hidden = !shown.has(tile);
  for (const { section, tiles } of groups) {
    const count = tiles.filter((tile) => shown.has(tile)).length;
    section.hidden = count === 0;
    section.style.setProperty("--count", `${count}`);
    section
      .querySelector("small")
      ?.replaceChildren(counted(count, filter.shapes ? "shape" : "tour"));
  }
});
