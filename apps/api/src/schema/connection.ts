import type { ObjectRef } from "@pothos/core";
import { builder } from "./builder.js";
import type { Page } from "./page.js";

const PageInfo = builder.objectRef<Page>("PageInfo").implement({
  description: "Where a page stands in its list.",
  fields: (t) => {
    const cursorAt = (index: number, description: string) =>
      t.string({
        nullable: true,
        description,
        async resolve(page) {
          const item = (await page.items()).at(index);
          return item ? page.cursorOf(item) : null;
        },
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

type Ref<Shape> = ObjectRef<typeof builder.$inferSchemaTypes, Shape>;

/** The Relay connection of a type of tour, whose values are the items of the page. */
export function connectionOf<Listed extends Page>(tour: { name: string }) {
  const type = tour as Ref<unknown>;
  // An edge has the question, so that a refusal for its size can name the command.
  const Edge = builder.objectRef<{ item: unknown; page: Page }>(`${tour.name}Edge`).implement({
    description: "A tour and its place in the list.",
    fields: (t) => ({
      node: t.field({ type, description: "The tour.", resolve: ({ item }) => item }),
      cursor: t.string({
        description: "As `after` or `before`, it resumes next to this tour.",
        resolve: ({ item, page }) => page.cursorOf(item),
      }),
    }),
  });
  const Connection = builder.objectRef<Page>(`${tour.name}Connection`).implement({
    description: "A page of tours, as a Relay connection.",
    fields: (t) => ({
      nodes: t.field({ type: [type], description: "The tours.", resolve: (page) => page.items() }),
      edges: t.field({
        type: [Edge],
        description: "The tours, each with its cursor.",
        resolve: async (page) =>
          (await page.items()).map((item) => ({ item, page, question: page.question })),
      }),
      pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
    }),
  });
  return Connection as unknown as Ref<Listed>;
}
