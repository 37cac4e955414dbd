/** The second build that the browser tests drive: the site as GitHub Pages would serve it. */
export const SUB_PATH_BUILD = { base: "/knights-tour/", outDir: "dist-sub-path" };
