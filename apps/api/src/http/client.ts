import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import type { Settings } from "../settings.js";

/** Names the client that a request comes from, for the limits that each client has. */
export type ClientOf = (request: IncomingMessage) => string;

/** A client is an IPv4 address or an IPv6 /64, since one subscriber holds all of that. */
export function clientNames({ TRUST_PROXY }: Settings): ClientOf {
  const isProxy = proxyAddr.compile(TRUST_PROXY);
  const isTrusted = (address: string, hop: number): boolean => isProxy(withoutPort(address), hop);
  return (request) => {
    const address = withoutPort(proxyAddr(request, isTrusted));
    if (!ipaddr.isValid(address)) return "unknown";
    return ipaddr.process(address).toByteArray().slice(0, 8).join(".");
  };
}

/** Some proxies add a port to each address, be it a client's or another proxy's. */
function withoutPort(address = ""): string {
  return address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
}
