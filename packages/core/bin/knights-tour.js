#!/usr/bin/env node
import { main } from "../dist/surfaces/cli/index.js";

await main(process.argv);
