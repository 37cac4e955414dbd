import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../src/limits.js";
import { appForTest, until } from "./server.js";

test("one client cannot hold all the subscriptions, and each event has its own budget", async () => {
  // With no threads the job stays queued. One of the large events is within REPLY_MB, and two are not.
  const settings = {
    JOB_THREADS: "0",
    JOB_TOKEN: "secret",
    TRUST_PROXY: "loopback",
    REPLY_MB: "0.01",
  };
  const server = await appForTest(settings);
  const owner = { Authorization: "Bearer secret" };
  const mutate = (field) =>
    server.data(`mutation { job: ${field} { id } }`, {}, { headers: owner });
  const { id } = (await mutate("startCount(puzzle: { rows: 5 })")).job;

  const subscribe = (fields, client, more) =>
    server.post(
      `subscription { countJob(id: "${id}") { ${fields} } }`,
      {},
      {
        headers: { Accept: "text/event-stream", "X-Forwarded-For": client, ...more },
      },
    );
  const streams = [];
  onTestFinished(() => Promise.allSettled(streams.map((stream) => stream.cancel())));
  async function firstEvent(client, more) {
    const stream = (await subscribe("status", client, more)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    streams.push(stream);
    let text = "";
    while (!/^data: .*\n/m.test(text)) text += (await stream.read()).value;
    return /QUEUED|BUSY/.exec(text)?.[0];
  }

  for (let i = 0; i < LIMITS.clientSubscriptions; i++)
    expect(await firstEvent("192.0.2.1")).toBe("QUEUED");
  expect(await firstEvent("192.0.2.1")).toBe("BUSY");
  expect(await firstEvent("192.0.2.2")).toBe("QUEUED");
  await streams[0].cancel();
  await until(async () => (await firstEvent("192.0.2.1")) === "QUEUED");
  expect(await firstEvent("192.0.2.1", owner)).toBe("QUEUED");

  const texts = Array.from({ length: 60 }, (_, i) => `${"a".repeat(90)}${i}: text`).join(" ");
  const large = await subscribe(`status puzzle { ${texts} }`, "192.0.2.3");
  await mutate(`cancelCount(id: "${id}")`);
  const events = await large.text();
  expect(events.match(/QUEUED|CANCELLED|errors/g)).toEqual(["QUEUED", "CANCELLED"]);
});
