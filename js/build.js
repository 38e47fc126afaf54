// Builds what the Python package ships in vwnotebook/view/static.
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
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

/** A worker's script is imported as text too, since a widget has no URL to load it from. */
const scriptAsText = {
  name: "script as text",
  setup(hooks) {
    hooks.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?text", ".ts")),
      suffix: "?text",
    }));
    hooks.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      // The worker needs only matrices from three.js, whose own build would bring far more.
      const alias = { three: "three/src/math/Matrix4.js" };
      const options = { bundle: true, minify: true, target: "es2022", write: false, alias };
      const built = await build({ entryPoints: [path], ...options });
      return { contents: built.outputFiles[0].text, loader: "text" };
    });
  },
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
  plugins: [cssAsText, scriptAsText],
});
await copyFile("node_modules/three/LICENSE", `${outdir}/three.LICENSE`);
