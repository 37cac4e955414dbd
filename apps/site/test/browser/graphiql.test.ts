import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished } from "vitest";
import { serverForFile } from "../../../api/test/server";
import { isUnderSubPath, test } from "./harness";
import { launchChromium } from "./launch";

describe.skipIf(isUnderSubPath)("GraphiQL", () => {
  const api = serverForFile();

  test("runs the example whose tab was clicked, on a first visit", async ({ browser }) => {
    const page = await browser.newPage();
    await page.goto(api.url);
    await page.getByText("The classic problem").waitFor({ timeout: 90_000 });
    for (const name of ["Count", "Show"]) {
      await page.getByRole("button", { name, exact: true }).click({ delay: 80 });
      await expect.poll(() => page.textContent(".graphiql-tab-active button")).toBe(name);
    }
    // GraphiQL reads its editor 100 ms after a change, and stores the query as it does.
    await page.waitForFunction(() => localStorage["graphiql:query"]?.includes("query Show"));
    const request = page.waitForRequest((it) => it.postData()?.includes("query Show") === true);
    await page.getByRole("button", { name: /Execute query/ }).click();
    const response = await (await request).response();
    expect(response?.request().postDataJSON().operationName).toBe("Show");
    await expect.poll(() => page.textContent(".graphiql-response")).toContain("a5");
  });

  test("stores no header, and forgets one that it once stored", async ({ browser }) => {
    const page = await browser.newPage();
    await page.goto(new URL("/health", api.url).href);
    await page.evaluate(() => {
      const headers = '{"Authorization": "Bearer old-secret"}';
      const tabs = [
        {
          id: "1",
          title: "old",
          query: "{ count }",
          headers,
          variables: null,
          operationName: null,
          response: null,
        },
      ];
      localStorage["graphiql:query"] = "{ count }";
      localStorage["graphiql:headers"] = headers;
      localStorage["graphiql:shouldPersistHeaders"] = "true";
      localStorage["graphiql:tabState"] = JSON.stringify({ activeTabIndex: 0, tabs });
    });
    await page.goto(api.url);
    await page.getByRole("button", { name: "Headers" }).click({ timeout: 90_000 });
    await page.locator(".graphiql-editor-tool .monaco-editor:visible").click();
    await page.keyboard.type('{"Authorization": "Bearer new-secret"}');
    const sent: unknown[] = [];
    page.on("request", (request) => sent.push(request.headers().authorization));
    await expect
      .poll(async () => {
        await page.getByRole("button", { name: /Execute query/ }).click();
        return sent;
      })
      .toContain("Bearer new-secret");
    // GraphiQL stores its tabs a while after a change.
    await page.getByRole("button", { name: "New tab" }).click();
    await page.waitForFunction(() => JSON.parse(localStorage["graphiql:tabState"]).tabs.length > 1);
    expect(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])),
    ).not.toContain("secret");
  });

  test("another site can link to it, but neither frame it nor make the API work", async () => {
    const pages = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(),
    ).listen(0, "127.0.0.1");
    await once(pages, "listening");
    const { port } = pages.address() as AddressInfo;
    const browser = await launchChromium(
      "--host-resolver-rules=MAP other.test 127.0.0.1",
      "--no-proxy-server",
    );
    onTestFinished(() => browser.close().then(() => void pages.close()));
    const page = await browser.newPage();
    const url = `${api.url}?query={count}`;
    /** The statuses that the server gives to a script, a hidden request and an image. */
    async function statusesFrom(origin: string, target = url) {
      await page.goto(origin);
      const answered = () => api.logs.filter(({ path }) => path === "/graphql");
      const before = answered().length;
      await page.evaluate(async (url) => {
        const referrerPolicy = location.hostname === "localhost" ? "origin" : "no-referrer";
        await fetch(url, { cache: "no-store" }).catch(() => {});
        await fetch(url, { cache: "no-store", mode: "no-cors", referrerPolicy }).catch(() => {});
        Object.assign(new Image(), { referrerPolicy, src: `${url}&from=${location.host}` });
      }, target);
      await expect.poll(() => answered().length).toBe(before + 3);
      return answered()
        .slice(before)
        .map(({ status }) => status);
    }
    expect(await statusesFrom(`http://localhost:${port}`)).toEqual([200, 200, 200]);
    const rebound = url.replace("127.0.0.1", "other.test");
    expect(await statusesFrom(new URL("/health", rebound).href, rebound)).toEqual([403, 403, 403]);
    expect(await statusesFrom(`http://other.test:${port}`)).toEqual([403, 403, 403]);

    const refusal = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
    await page.setContent(`<iframe src="${url}"></iframe><a href="${url}">GraphiQL</a>`);
    await refusal;
    await page.getByRole("link").click();
    await page.locator(".view-lines", { hasText: "count" }).waitFor({ timeout: 90_000 });
    await page.getByRole("button", { name: /Execute query/ }).click();
    await expect.poll(() => page.textContent(".graphiql-response")).toContain("1728");
  });
});
