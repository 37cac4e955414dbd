import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { GraphQLError } from "graphql";
import { isLoopbackUrl, isPrivate, type Settings } from "../settings.js";

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** Digests have one length, so the comparison does not tell the token's either. */
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Whether anybody at all may start a job on this server. */
export const takesJobs = (settings: Settings): boolean =>
  settings.JOB_TOKEN !== "" || isPrivate(settings);

export function hasToken(
  { authorization = "" }: IncomingHttpHeaders,
  { JOB_TOKEN }: Settings,
): boolean {
  const [, token] = /^Bearer +(.+)$/i.exec(authorization) ?? [];
  return token !== undefined && timingSafeEqual(digest(token), digest(JOB_TOKEN));
}

/** Throws unless a request with these headers may start or cancel a job. */
export function requirePermission(headers: IncomingHttpHeaders, settings: Settings): void {
  if (hasToken(headers, settings)) return;
  const cause = settings.JOB_TOKEN
    ? "to start or cancel a job, send the server's JOB_TOKEN in the header `Authorization: Bearer TOKEN`"
    : whyNotLocal(headers, settings);
  if (cause) throw new GraphQLError(cause, { extensions: { code: "UNAUTHENTICATED" } });
}

function whyNotLocal(headers: IncomingHttpHeaders, settings: Settings): string | undefined {
  const rule = "with no JOB_TOKEN set, jobs can be started and cancelled only";
  if (!isPrivate(settings) || Object.keys(headers).some((name) => PROXY_HEADER.test(name))) {
    return `${rule} on a server that listens on loopback, with no proxy`;
  }
  // A page can point its own name at 127.0.0.1, and is then of the same origin as its requests.
  const own = `http://${headers.host}`;
  if (!isLoopbackUrl(own)) return `${rule} at localhost or a loopback address`;
  const { origin = own, "sec-fetch-site": site = "same-origin" } = headers;
  if (origin === own && site === "same-origin") return undefined;
  return `${rule} by a program or by this server's GraphiQL, not by another origin's page`;
}
