/** The shapes on the page of each board beyond 5×5. */
import { type Tour, tours } from "@knights-tour/core";
import { formatAddress } from "../address";
import { link } from "../link";
import { type GalleryPage, PAGES } from "./board-pages";
import { chooseShapes, sharpestFirst } from "./choose-shapes";
import { SYMMETRY_KINDS, type SymmetryKind, symmetryKindOf } from "./symmetry-kinds";

export interface Group {
  kind: SymmetryKind;
  shapes: Tour[];
}

export interface BoardGallery extends GalleryPage {
  /** Such as 6×6. */
  name: string;
  /** Its part of the address, such as 6x6. */
  slug: string;
  href: string;
  /** The symmetric shapes first. No group is empty. */
  groups: Group[];
  /** The groups' shapes in a row, which is how the page numbers them. */
  shapes: Tour[];
  /** The shape that the page opens on. */
  cover: Tour;
}

function galleryOf(page: GalleryPage): BoardGallery {
  const { puzzle, choice } = page;
  const shown = choice ? chooseShapes(puzzle, choice) : [...tours(puzzle, { upTo: "symmetry" })];
  const kinds = shown.map(symmetryKindOf);
  const groups = (Object.keys(SYMMETRY_KINDS) as SymmetryKind[])
    .map((kind) => ({ kind, shapes: shown.filter((_, i) => kinds[i] === kind) }))
    .filter(({ shapes }) => shapes.length > 0);
  const slug = `${puzzle.rows}x${puzzle.cols}`;
  return {
    ...page,
    name: `${puzzle.rows}×${puzzle.cols}`,
    slug,
    href: link(`/gallery/${slug}/`),
    groups,
    shapes: groups.flatMap(({ shapes }) => shapes),
    cover: sharpestFirst(groups[0].shapes)[0],
  };
}

export const BOARDS: readonly BoardGallery[] = PAGES.map(galleryOf);

/** Opens a tour as an answer to its page's puzzle, so that "Count" there agrees with the page. */
export function playgroundLink({ puzzle }: GalleryPage, tour: Tour): string {
  return link("/playground/") + formatAddress({ ...puzzle, prefix: tour.path });
}
