import { buildClientSchema, type GraphQLSchema, getIntrospectionQuery, printSchema } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { ownTypes, referenceOf } from "./reference.js";
import { serverForFile } from "./server.js";

const server = serverForFile();
let schema: GraphQLSchema;
beforeAll(async () => {
  schema = buildClientSchema(await server.data(getIntrospectionQuery()));
});

test("schema.graphql is current: `pnpm schema` writes it", async () => {
  await expect(`${printSchema(schema)}\n`).toMatchFileSnapshot("../schema.graphql");
});

test("the manual's reference is current: `pnpm schema` writes it", async () => {
  await expect(referenceOf(schema)).toMatchFileSnapshot(
    "../../site/src/content/docs/docs/schema.md",
  );
});

test("every type, field, argument and value has a description", () => {
  const parts = ownTypes(schema).flatMap((type) => {
    const fields = Object.values(type.getFields?.() ?? type.getValues?.() ?? {});
    return [type, ...fields, ...fields.flatMap(({ args }) => args ?? [])];
  });
  expect(parts.length).toBeGreaterThan(100);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});
