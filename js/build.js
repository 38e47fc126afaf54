// Builds what the Python package ships in vwnotebook/view/static.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "../vwnotebook/view/static";

await build({
  entryPoints: { bundle: "src/index.ts", stub: "src/stub.ts" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".glsl": "text", ".css": "text" },
});
await copyFile("node_modules/three/LICENSE", `${outdir}/three.LICENSE`);
