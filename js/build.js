// Builds what the Python package ships in vwnotebook/view/static.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "../vwnotebook/view/static";

/** A style sheet is imported as its minified text, since each widget adds its own to the page. */
const cssAsText = {
  name: "css as text",
  setup: (hooks) =>
    hooks.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const built = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: built.outputFiles[0].text, loader: "text" };
    }),
};

await build({
  entryPoints: {
    bundle: "src/index.ts",
    stub: "src/stub.ts",
    parts: "src/parts/index.ts",
    embed: "src/embed.ts",
  },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".glsl": "text" },
  plugins: [cssAsText],
});
await copyFile("node_modules/three/LICENSE", `${outdir}/three.LICENSE`);
