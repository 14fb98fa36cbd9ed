// The driver for JavaScript: driver.cjs FILE FUNCTION calls it on the grid in input.txt, and writes returned.txt.
// @ts-check
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

/**
 * Runs a file, and returns its function of this name.
 * @param {string} file
 * @param {string} name
 * @returns {Function | undefined}
 */
function load(file, name) {
  /** @type {{exports: any, find?: () => unknown}} */
  const ownModule = { exports: {} };
  /** @returns {Function | undefined} */
  const find = () => {
    try {
      return [ownModule.find?.(), ownModule.exports?.[name]].find((found) => typeof found === "function");
    } catch {
      return undefined; // Its declaration was never reached.
    }
  };
  // The first line sees the file's names even if a later one throws.
  const finder = `module.find = () => typeof ${name} === "undefined" ? undefined : ${name};\n`;
  const body = vm.compileFunction(finder + fs.readFileSync(file, "utf8"), ["module", "exports", "require"], { filename: file, lineOffset: -1 });
  try {
    body(ownModule, ownModule.exports, (/** @type {string} */ id) => require(id.startsWith("@datastructures-js/") ? "./queues.cjs" : id));
  } catch (error) {
    if (!find()) throw error;
    console.error(error); // It came from test code, and the function can still be called.
  }
  return find();
}

const [file, name] = process.argv.splice(2);
if (name === "minPushBox") {
  Object.assign(globalThis, require("./queues.cjs"));
  // LeetCode has lodash too. It is loaded only for a program that uses it, as it may not be installed.
  Object.defineProperty(globalThis, "_", {
    configurable: true,
    get: () => require("lodash"),
    set: (value) => Object.defineProperty(globalThis, "_", { value, writable: true }),
  });
}
try {
  const grid = JSON.parse(fs.readFileSync("input.txt", "utf8"));
  const found = load(file, name);
  const result = found?.(grid);
  fs.writeFileSync(found ? "returned.txt" : "missing.txt", typeof result === "number" ? String(result) : util.inspect(result));
  process.exit(0);
} catch (error) {
  const isOurs = (/** @type {string} */ line) => line.includes(__filename) || line.includes("node:internal");
  console.error(util.inspect(error).split("\n").filter((line) => !isOurs(line)).join("\n"));
  process.exit(1);
}
