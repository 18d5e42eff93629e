// A Node program as the body of a function, with its line numbers kept.
import { type ImportDeclaration, parse } from "acorn";
import { failure, UNSUPPORTED } from "../judge/thread";

export interface Script {
  name: string;
  body: string;
  /** An ES module has no `this`, `require` or `module`. */
  isModule: boolean;
}

/** What an ES module's imports call. */
export const IMPORT = "teenshark_import";

/** The same names from a call, on as many lines. */
function asCall({ specifiers, source, loc }: ImportDeclaration): string {
  const bindings = specifiers.map((it) => {
    const member =
      it.type === "ImportSpecifier" && it.imported.type === "Identifier" ? `.${it.imported.name}` : "";
    return `const ${it.local.name} = ${IMPORT}(${source.raw})${member};`;
  });
  return bindings.join("") + "\n".repeat(loc ? loc.end.line - loc.start.line : 0);
}

/** As Node does, it takes a text for a module if it can be nothing else. Throws its syntax error. */
export function toScript(name: string, source: string): Script {
  const text = source.replace(/^#!/, "//");
  const dynamic = /\bimport\s*(\(|\.\s*meta)/.exec(text)?.[0];
  if (dynamic) throw failure(UNSUPPORTED, dynamic);
  try {
    parse(text, { ecmaVersion: "latest", sourceType: "commonjs" });
    return { name, body: text, isModule: false };
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(text)) throw error;
  }
  const { body } = parse(text, { ecmaVersion: "latest", sourceType: "module", locations: true });
  if (body.some((node) => node.type.startsWith("Export"))) throw failure(UNSUPPORTED, "export");
  const imports = body.filter((node) => node.type === "ImportDeclaration");
  const script = imports.reduceRight(
    (rest, node) => rest.slice(0, node.start) + asCall(node) + rest.slice(node.end),
    text,
  );
  return { name, body: `"use strict";${script}`, isModule: true };
}
