// A short query can ask for a vast reply: aliases times tours times squares. So each field charges
// the request for its value before the executor descends into it. An object pays for all the keys
// selected on it, which covers numbers, booleans and `__typename` without a charge of their own.
import { collectSubFields } from "@graphql-tools/utils";
import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from "graphql";
import { MB } from "../limits.js";
import type { Question } from "../work/index.js";
import type { Context } from "./builder.js";

/** The punctuation of a field or a list item, and a short value. */
const VALUE_BYTES = 6;

/** These are small. A job is sent again and again to a subscriber, for longer than any budget lasts. */
const UNCHARGED = ["Square", "CountJob", "Subscription"];

type Parent = { question?: Question } | undefined;

export function chargeForReplies(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type) || UNCHARGED.includes(type.name)) continue;
    for (const field of Object.values(type.getFields())) chargeFor(field);
  }
  return schema;
}

function chargeFor(field: GraphQLField<Parent, Context>): void {
  const { resolve = defaultFieldResolver } = field;
  const type = getNamedType(field.type);
  const isList = isListType(getNullableType(field.type));
  if (!isList && ["Int", "Float", "Boolean"].includes(type.name)) return;

  field.resolve = (source, args, context, info) => {
    const charge = (value: unknown): unknown => {
      if (value == null) return value;
      const items = Array.isArray(value) ? value.flat() : [value];
      const keys = isObjectType(type) ? keysOf(type, info) : [];
      const values = items.length * (keys.length + Number(isList));
      let bytes = values * VALUE_BYTES + items.length * keys.join("").length;
      for (const item of items) if (typeof item === "string") bytes += item.length;
      const command = source?.question?.command;
      context.budget.require("REPLY_MB", bytes / MB, command);
      context.budget.spend("replyValues", values, command);
      context.budget.spend("REPLY_MB", bytes / MB, command);
      return value;
    };
    const result = resolve(source, args, context, info);
    return result instanceof Promise ? result.then(charge) : charge(result);
  };
}

/** The names in the reply of the fields selected on an object, with fragments and `@skip` applied. */
function keysOf(type: GraphQLObjectType, info: GraphQLResolveInfo): string[] {
  const { schema, fragments, variableValues, fieldNodes } = info;
  const nodes = fieldNodes as FieldNode[];
  return [...collectSubFields(schema, fragments, variableValues, type, nodes).fields.keys()];
}
