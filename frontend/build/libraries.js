// Other people's code that is served to browsers: the `dependencies` of package.json.

import fs from "node:fs";
import path from "node:path";

import { addAsset, addFile } from "./output.js";

const ROOT = path.join(import.meta.dirname, "../..");
const PACKAGES = path.join(ROOT, "node_modules");
const LICENCE_FILE = /^(LICENSE|NOTICE|swagger-ui-bundle\.js\.LICENSE\.txt)$/;

/** @param {string} folder */
const packageIn = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));

/**
 * Copies a file that its package has already bundled.
 * @param {string} name Its path inside node_modules/.
 * @returns {string} Its name inside assets/.
 */
export const addPrebuilt = (name) => addAsset(name, fs.readFileSync(path.join(PACKAGES, name)));

/** Gathers every library's licence and notices into licences.txt. */
export function addLicences() {
  const sections = Object.keys(packageIn(ROOT).dependencies).map((name) => {
    const folder = path.join(PACKAGES, name);
    const texts = fs
      .readdirSync(folder)
      .filter((file) => LICENCE_FILE.test(file))
      .sort()
      .map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
    if (!texts.length) throw new Error(`${name} has no licence file.`);
    return [`==== ${name} ${packageIn(folder).version} ====`, ...texts].join("\n\n");
  });
  addFile("licences.txt", sections.join("\n\n"));
}
