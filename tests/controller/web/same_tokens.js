// Given a JSON file of pairs of scripts, fails unless each pair differs only in comments and space.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import ts from "typescript";

const leaves = (node) => (node.getChildCount() ? node.getChildren().flatMap(leaves) : node.getText());
const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
const tokens = (text) => leaves(ts.createSourceFile("page.ts", text, options, true));

for (const [written, served] of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
  assert.deepEqual(tokens(served), tokens(written));
}
