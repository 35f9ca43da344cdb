// Bundles each src/<widget>/index.ts, and its index.css, into craps_learn/static/<widget>.*.
// Usage: node build.mjs [--outdir DIR] [widget ...]
import { existsSync, readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const { values, positionals } = parseArgs({
  options: { outdir: { type: "string", default: "../craps_learn/static" } },
  allowPositionals: true,
});
const widgets = positionals.length
  ? positionals
  : readdirSync("src").filter((folder) => folder !== "shared");

await build({
  entryPoints: widgets
    .flatMap((out) => ["ts", "css"].map((kind) => ({ in: `src/${out}/index.${kind}`, out })))
    .filter((entry) => existsSync(entry.in)),
  outdir: values.outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  logLevel: "info",
});
