// Usage: node fit-in-node.mjs LIBRARY RECIPES RESULTS. It prints the backend and the processor.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deserialize } from "node:v8";
import { fitRecipes } from "./fit-recipes.mjs";

const [entry, recipes, results] = process.argv.slice(2);
const library = await import(pathToFileURL(entry));
writeFileSync(results, JSON.stringify(await fitRecipes(library, deserialize(readFileSync(recipes)))));
console.log(library.backendInfo().name, process.arch);
