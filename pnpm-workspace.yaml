packages:
  - packages/*
  - apps/*

# The site uses no image service, so Astro's native one is left out.
ignoredOptionalDependencies:
  - sharp

ignoredBuiltDependencies:
  - esbuild
