import { builder } from "./builder.js";
import { countOf } from "./count.js";
import { cursorOf, type Edge, type Page } from "./page.js";
import { TourType } from "./tour.js";

const TourEdge = builder.objectRef<Edge>("TourEdge").implement({
  description: "A tour and its place in the list.",
  fields: (t) => ({
    node: t.field({ type: TourType, description: "The tour.", resolve: (edge) => edge }),
    cursor: t.string({
      description: "As `after` or `before`, it resumes next to this tour.",
      resolve: cursorOf,
    }),
  }),
});

/** A page of any list, as far as paging goes. */
export interface PagePlace {
  hasNext(): Promise<boolean>;
  hasPrevious(): Promise<boolean>;
  cursorAt(index: number): Promise<string | undefined>;
}

export const PageInfo = builder.objectRef<PagePlace>("PageInfo").implement({
  description: "Where a page stands in its list.",
  fields: (t) => {
    const cursorAt = (index: number, description: string) =>
      t.string({
        nullable: true,
        description,
        resolve: (page) => page.cursorAt(index),
      });
    return {
      hasNextPage: t.boolean({
        description:
          "Whether tours follow this page: with `first` and `before`, tours short of that cursor. Where looking ahead spends the budget it is true, and the next page may be empty.",
        resolve: (page) => page.hasNext(),
      }),
      hasPreviousPage: t.boolean({
        description:
          "Whether tours come before this page: with `last` and `after`, tours past that cursor.",
        resolve: (page) => page.hasPrevious(),
      }),
      startCursor: cursorAt(0, "The cursor of the page's first tour. Null on an empty page."),
      endCursor: cursorAt(-1, "The cursor of the page's last tour. Null on an empty page."),
    };
  },
});

export const TourConnection = builder.objectRef<Page>("TourConnection").implement({
  description: "A page of tours, as a Relay connection.",
  fields: (t) => ({
    nodes: t.field({
      type: [TourType],
      description: "The tours.",
      resolve: (page) => page.edges(),
    }),
    edges: t.field({
      type: [TourEdge],
      description: "The tours, each with its cursor.",
      resolve: (page) => page.edges(),
    }),
    pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
    totalCount: t.field({
      type: "BigInt",
      nullable: true,
      description:
        "The tours on all pages: the puzzle's `count` with the same `upTo`, computed only if selected.",
      resolve: ({ question, slice }, _, context) => countOf(question, slice.upTo, context),
    }),
  }),
});
