/**
 * The address of one of the site's own pages or files, under the sub-path it is built for.
 *
 * @example
 * link("/gallery/"); // "/knights-tour/gallery/"
 */
export function link(path: `/${string}`): string {
  return import.meta.env.BASE_URL + path.slice(1);
}
