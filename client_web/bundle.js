/**
 * Builds `static/` into `bundle.json` with esbuild. `bundle.py` runs this with a Node of its own.
 * Usage: bundle.js [--package FOLDER] [--watch -- COMMAND...]. It watches for as long as the command runs.
 */

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, watch, writeFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync } from "node:zlib";
import { build, transform } from "esbuild";
import { isForServer, namedBy, readCatalogues, split } from "./catalogue.js";

const { values: flags, positionals: command } = parseArgs({
  options: { package: { type: "string" }, watch: { type: "boolean" } },
  allowPositionals: true,
});
const PACKAGE = resolve(flags.package ?? join(import.meta.dirname, "scorpion_web"));
const STATIC = join(PACKAGE, "static");
const CHUNK = ".chunk.js";
/** The one chunk that is kept for offline use. The pages of any other need the server anyway. */
const KEPT_CHUNK = "game";

const COMMON = {
  absWorkingDir: PACKAGE,
  nodePaths: [join(import.meta.dirname, "../node_modules")],
  outdir: "static/v",
  entryNames: "[hash]/[name]",
  chunkNames: "[hash]/[name]",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2023",
  jsx: "automatic",
  jsxImportSource: "preact",
  metafile: true,
  write: false,
  logLevel: "warning",
};

/**
 * esbuild makes a file for each set of chunks that shares a module. If every chunk imports the main script,
 * all that the main script needs is one file.
 */
const onTopOf = (main) => ({
  name: "chunks",
  setup({ onLoad }) {
    onLoad({ filter: /\.chunk\.js$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(join(PACKAGE, main))};`,
    }));
  },
});

/** A style sheet that a chunk imports travels in its script, and applies after all the others. */
const sheetsInScripts = {
  name: "sheets",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement"
        ? { path: relative(PACKAGE, join(resolveDir, path)), namespace: "sheet" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "sheet" }, async ({ path }) => {
      const { code } = await transform(readFileSync(join(PACKAGE, path)), { loader: "css", minify: true });
      return {
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(code)});
          document.adoptedStyleSheets.push(sheet);`,
      };
    });
  },
};

const addressFor = (content, name) =>
  `/static/v/${createHash("sha256").update(content).digest("hex").slice(0, 16)}/${name}`;

async function bundle() {
  let page = readFileSync(join(STATIC, "index.html"), "utf8").replaceAll("\r\n", "\n");
  const named = (pattern) => [...page.matchAll(pattern)].map(([, path]) => path);
  const [main] = named(/<script type="module" src="\/(.+?)"/g);
  const results = await Promise.all([
    build({
      ...COMMON,
      entryPoints: [main, ...named(/"stylesheet" href="\/(.+?)"/g)],
      format: "esm",
      splitting: true,
      sourcemap: true,
      loader: { ".svg": "dataurl" },
      plugins: [onTopOf(main), sheetsInScripts],
    }),
    build({
      ...COMMON,
      entryPoints: named(/(?:<script src|"icon" href)="\/(.+?)"/g),
      loader: { ".svg": "copy" },
    }),
  ]);
  const outputs = Object.assign({}, ...results.map(({ metafile }) => metafile.outputs));
  const addressOf = (path) => `/${relative(PACKAGE, path).replaceAll(sep, "/")}`;
  const files = Object.fromEntries(
    results.flatMap(({ outputFiles }) => outputFiles).map(({ path, text }) => [addressOf(path), text]),
  );
  const withImports = (path) => [
    `/${path}`,
    ...outputs[path].imports
      .filter(({ kind }) => kind === "import-statement")
      .flatMap((it) => withImports(it.path)),
  ];

  const kept = new Set();
  const chunks = {};
  for (const [path, { entryPoint, inputs }] of Object.entries(outputs)) {
    const source = path.endsWith(".svg") ? Object.keys(inputs)[0] : entryPoint;
    if (!source) continue;
    const needs = [...new Set(withImports(path))];
    const name = basename(source, CHUNK);
    if (source.endsWith(CHUNK)) chunks[name] = needs;
    else if (source === main) chunks.main = needs;
    else if (!page.includes(`"/${source}"`))
      throw new Error(`import() takes a *${CHUNK} file, not ${source}.`);
    page = page.replace(`"/${source}"`, `"/${path}"`);
    if (name === KEPT_CHUNK || !source.endsWith(CHUNK)) for (const address of needs) kept.add(address);
  }

  const languages = readCatalogues(STATIC);
  const scripts = Object.fromEntries(
    Object.entries(chunks).map(([name, needs]) => [name, needs.map((address) => files[address]).join("")]),
  );
  const buildWorker = async (KEPT_FILES, KEPT_TEXTS) => {
    const define = { KEPT_FILES: JSON.stringify(KEPT_FILES), KEPT_TEXTS: JSON.stringify(KEPT_TEXTS) };
    return (await build({ ...COMMON, entryPoints: ["static/service-worker.js"], define })).outputFiles[0]
      .text;
  };
  const pushes = await buildWorker([], {});
  const keptTexts = {};
  const serverTexts = {};
  const listings = [];
  for (const [language, messages] of Object.entries(languages)) {
    const { direction } = new Intl.Locale(language).getTextInfo();
    const all = [...new Map([...languages.en, ...messages])];
    const sourceOf = (isWanted) =>
      all.flatMap(([id, entry]) => (id[0] === "-" || isWanted(id) ? [entry] : [])).join("\n");
    serverTexts[language] = {
      direction,
      source: sourceOf((id) => isForServer(id) || id.startsWith("given-name-")),
    };
    // One folder for a language's files keeps the page's list of them short.
    const start = addressFor(all + JSON.stringify(scripts) + pushes, `text-${language}-`);
    keptTexts[language] = ["pushes.json", "main.js", `${KEPT_CHUNK}.js`].map((name) => start + name);
    // A service worker cannot import a module.
    files[keptTexts[language][0]] = JSON.stringify({
      language,
      direction,
      source: sourceOf(namedBy(pushes)),
    });
    for (const [part, source] of Object.entries(split(messages, languages.en, scripts))) {
      files[`${start}${part}.js`] = Object.entries({ language, direction, source })
        .map(([name, value]) => `export const ${name}=${JSON.stringify(value)};`)
        .join("");
    }
    const name =
      messages
        .get("language-name")
        ?.replace(/.*?=|["&]/g, "")
        .trim() ?? language;
    listings.push(
      `<meta name="text" lang="${language}" dir="${direction}" title="${name}" content="${start}">`,
    );
  }
  page = page.replace("<script ", `${listings.join("\n    ")}\n    <script `);

  const pageAddress = addressFor(page + [...kept], "index.html");
  files[pageAddress] = page;
  const worker = await buildWorker([pageAddress, ...kept], keptTexts);
  const offline = [pageAddress, ...kept, ...keptTexts.en];
  // Brotli at its best is too slow to leave to a server that is starting.
  const brotli = Object.fromEntries(
    Object.entries(files)
      .filter(([address]) => !address.endsWith(".map"))
      .map(([address, text]) => [address, brotliCompressSync(text).toString("base64")]),
  );
  // One file, replaced in one step, so that no server or test ever reads half a build.
  const partial = join(PACKAGE, `bundle.${process.pid}.partial`);
  writeFileSync(
    partial,
    JSON.stringify({ page, worker, files, brotli, offline, chunks, languages: serverTexts }),
  );
  renameSync(partial, join(PACKAGE, "bundle.json"));
}

/** esbuild has printed its own errors. */
const report = (error) => error.errors || process.stderr.write(`${error.message}\n`);

await bundle().catch((error) => {
  report(error);
  process.exit(1);
});
if (flags.watch) {
  let timer;
  let building = Promise.resolve();
  watch(STATIC, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(bundle).then(() => process.stderr.write("Rebuilt the client.\n"), report);
    }, 50);
  });
  // Ctrl+C reaches the command too, and this ends when that has.
  process.on("SIGINT", () => {});
  spawn(command[0], command.slice(1), { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
}
