// The files that a build makes, held in memory until it has made them all.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

export const SOURCE = path.join(import.meta.dirname, "../src");
const DIST = path.join(import.meta.dirname, "../dist");

/** Contents, by path inside dist/. @type {Map<string, Buffer>} */
const files = new Map();

/**
 * Adds a file whose address never changes.
 * @param {string} name Its path inside dist/.
 * @param {string | Uint8Array} content
 */
export function addFile(name, content) {
  files.set(name, Buffer.from(content));
}

/**
 * Adds a file to assets/ under a name that changes with its content, so that browsers can keep it
 * for good.
 * @param {string} source The path that it was made from.
 * @param {string | Uint8Array} content
 * @returns {string} Its name inside assets/, such as "odds-1f2e3d4c.js".
 */
export function addAsset(source, content) {
  const { name, ext } = path.parse(source);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const hashed = `${name}-${hash}${ext}`;
  addFile(`assets/${hashed}`, content);
  return hashed;
}

/** The paths at which dist/ differs from this build: changed, missing or left over. */
export function stalePaths() {
  const entries = fs.existsSync(DIST)
    ? fs.readdirSync(DIST, { recursive: true, withFileTypes: true })
    : [];
  const present = entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(DIST, path.join(entry.parentPath, entry.name)));

  /** @param {string} name */
  const isCurrent = (name) =>
    present.includes(name) && files.get(name)?.equals(fs.readFileSync(path.join(DIST, name)));
  return [...new Set([...present, ...files.keys()])].filter((name) => !isCurrent(name));
}

/** Makes dist/ equal to this build, touching only what differs. */
export function writeDist() {
  for (const name of stalePaths()) {
    const content = files.get(name);
    const file = path.join(DIST, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content) fs.writeFileSync(file, content);
    else fs.rmSync(file);
  }
}
