// Bundles scripts. The modules in CORE become one shared file. Each widget, each page and each
// target of an import() becomes one more file, which needs nothing but the core.
//
// esbuild's own code splitting would make a file for every combination of importers: dozens of
// tiny requests, each found only when the one before it has arrived.

import path from "node:path";

import browserslist from "browserslist";
import * as esbuild from "esbuild";
import * as terser from "terser";

import { SOURCE, addAsset, addFile } from "./output.js";
import { bundleStyles } from "./styles.js";

const WIDGETS = ["contest", "odds", "throw", "picker"];
const LOADER = path.join(SOURCE, "embed.js");
const CORE = ["client.js", "dom.js", "format.js", "widgets/widget.js"].map((name) =>
  path.join(SOURCE, name),
);

/** @satisfies {esbuild.BuildOptions} */
const OPTIONS = {
  absWorkingDir: SOURCE,
  bundle: true,
  charset: "utf8",
  format: "esm",
  legalComments: "none", // They are in licences.txt.
  metafile: true,
  minify: true,
  target: browserslist().map((browser) => browser.replace("_saf", "").replace(" ", "")),
  write: false,
};

/** Makes a style sheet's text the default export of its file. @type {esbuild.Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, (file) => ({
      contents: bundleStyles(file.path),
      loader: "text",
    }));
  },
};

const core = await bundleCore();

/** The core's name inside assets/. */
export const CORE_ASSET = core.asset;

async function bundleCore() {
  const contents = CORE.map((file) => `export * from ${JSON.stringify(file)};`).join("\n");
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    stdin: { contents, resolveDir: SOURCE },
    plugins: [stylesAsText],
  });
  const [{ exports }] = Object.values(metafile.outputs);
  return { asset: addAsset("core.js", await squeezed(outputFiles[0].text)), exports };
}

/** Leaves out of a bundle what has a file of its own. @type {esbuild.Plugin} */
const separateFiles = {
  name: "separate-files",
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ path: specifier, resolveDir, kind, namespace }) => {
      if (namespace === "core") return { path: specifier, external: true };

      const file = path.join(resolveDir, specifier);
      if (file === LOADER) return { path: "../embed.js", external: true };
      if (CORE.includes(file)) return { path: "core", namespace: "core", sideEffects: false };
      if (kind === "dynamic-import") return { path: `./${await addScript(file)}`, external: true };
      return undefined;
    });

    // By way of one module, or the bundle would repeat the import for each of its sources.
    build.onLoad({ filter: /.*/, namespace: "core" }, () => ({
      contents: `export { ${core.exports.join(", ")} } from "./${core.asset}";`,
    }));
  },
};

/**
 * Bundles a module into assets/, and likewise each module that it loads with import().
 * @param {string} file
 * @returns {Promise<string>} Its name inside assets/.
 */
export async function addScript(file) {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [file],
    plugins: [separateFiles, stylesAsText],
  });

  // The bundle imports every name in the core. esbuild drops the unused ones only from TypeScript.
  const { charset, minify, target } = OPTIONS;
  const { code } = await esbuild.transform(outputFiles[0].text, {
    charset,
    minify,
    target,
    loader: "ts",
  });
  return addAsset(file, await squeezed(code));
}

/**
 * Terser takes a few per cent more off what esbuild has minified.
 * @param {string} code
 */
async function squeezed(code) {
  const result = await terser.minify(code, { module: true, ecma: 2020, compress: { passes: 2 } });
  return result.code ?? code;
}

/** Bundles the widgets, and writes their names into embed.js. */
export async function addLoader() {
  /** @type {Record<string, string>} */
  const widgets = {};
  for (const name of WIDGETS) {
    widgets[name] = await addScript(path.join(SOURCE, `widgets/${name}.js`));
  }

  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [LOADER],
    define: { CORE_ASSET: JSON.stringify(core.asset), WIDGET_ASSETS: JSON.stringify(widgets) },
    // A browser that is too old for the widgets must still run this file, to say so.
    target: "es2018",
    supported: { "dynamic-import": true, "import-meta": true },
  });
  addFile("embed.js", outputFiles[0].contents);
}
