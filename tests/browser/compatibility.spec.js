// The WebAssembly build gives the corpus's results to the last bit, as native code does.

import { pathToFileURL } from "node:url";
import { chapters, expect, recorded, test } from "./book.js";

for (const chapter of chapters) {
  test(`${chapter} keeps its recorded results`, async () => {
    const { evaluate } = await import(pathToFileURL("dist/echeancier.js").href);
    const cases = recorded(chapter);
    expect(cases).not.toEqual([]);
    for (const { short, results } of cases) {
      expect(await evaluate(chapter, short), short).toMatchObject(results);
    }
  });
}
