// Passes each [schema, document] on standard input through typescript-fetch's model, and back.
/* global require */
const models = require("./client");

const documents = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const readBack = ([name, document]) => models[`${name}ToJSON`](models[`${name}FromJSON`](document));
console.log(JSON.stringify(documents.map(readBack)));
