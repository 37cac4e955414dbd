import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Parser } from "htmlparser2";
import { siteUrl } from "../config/site-url";

/** A built site, read as a static host would serve it at `url`. */
export class Build {
  readonly #files = new Map<string, string>();

  constructor(
    folder = "dist",
    readonly url = siteUrl(process.env.SITE_URL),
  ) {
    const root = fileURLToPath(new URL(`../${folder}`, import.meta.url));
    for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const file = join(entry.parentPath, entry.name);
      const path = relative(root, file).replaceAll(sep, "/");
      this.#files.set(url + path.replace(/(?<=^|\/)index\.html$/, ""), file);
    }
  }

  get addresses() {
    return [...this.#files.keys()];
  }

  get pages() {
    return this.addresses.filter((address) => /(\/|\.html)$/.test(address));
  }

  /** The whole address of a path such as "gallery/". */
  addressOf(path: string) {
    return new URL(path, this.url).href;
  }

  has(path: string) {
    return this.#files.has(this.addressOf(path));
  }

  read(path: string) {
    const file = this.#files.get(this.addressOf(path));
    if (!file) throw new Error(`the build has no ${path}`);
    return readFileSync(file);
  }

  /** A page's ids, the addresses it points to, and those it loads. */
  scan(path: string) {
    const page = { ids: new Set<string>(), links: [] as URL[], loads: [] as URL[] };
    const base = this.addressOf(path);
    const onopentag = (
      tag: string,
      { id, href, src, rel, property, content, ...others }: Record<string, string>,
    ) => {
      if (id) page.ids.add(id);
      // An island names its two scripts in attributes of its own.
      for (const file of [src, others["component-url"], others["renderer-url"]]) {
        if (file) page.loads.push(new URL(file, base));
      }
      if (property === "og:image") page.links.push(new URL(content, base));
      if (href === undefined) return;
      const loaded = tag === "link" && /stylesheet|preload|icon/.test(rel);
      page[loaded ? "loads" : "links"].push(new URL(href, base));
    };
    new Parser({ onopentag }).end(`${this.read(path)}`);
    return page;
  }
}
