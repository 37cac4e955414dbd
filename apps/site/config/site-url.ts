/** Where the site will be served, from the one setting `SITE_URL`. Its path ends in a slash. */
export function siteUrl(setting: string | undefined): URL {
  const text = setting?.trim() || "http://localhost:4321/";
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) {
    throw new Error(
      `SITE_URL is ${JSON.stringify(text)}: give the site's whole address, such as https://example.org/knights-tour/`,
    );
  }
  return new URL(text.replace(/\/*$/, "/"));
}
