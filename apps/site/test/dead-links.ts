import type { Build } from "./built";

/** Every link, file or fragment that the build lacks, and everything loaded from outside it. */
export function deadLinks(build: Build) {
  const pages = new Map(build.pages.map((address) => [address, build.scan(address)]));
  const playground = build.addressOf("playground/");
  const dead = new Map<string, string>();
  for (const [address, { links, loads }] of pages) {
    const ours = links.filter((link) => link.origin === build.url.origin);
    for (const { origin, pathname, hash } of [...ours, ...loads]) {
      const target = origin + pathname;
      // The playground's fragment is a puzzle, not a place on the page.
      const id = target === playground ? "" : decodeURIComponent(hash.slice(1));
      if (!build.has(target)) dead.set(target, address);
      else if (id && !pages.get(target)?.ids.has(id)) dead.set(target + hash, address);
    }
  }
  return [...dead].map(([target, source]) => `${target} from ${source}`);
}
