// The archive that `scripts/build` leaves.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { open, shows, test } from "./book.js";

test("unpacked under any path of a static server, the archive runs, workers included", async ({ page }) => {
  const folder = "test-results/~lecturer/cours de simulation/2e année";
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", "echeancier.tar.gz", "-C", folder]);
  await open(page, `/${folder}/`);
  await open(page, new URL("../fr/petri.html#example=philosophers&view=analyse", page.url()).href);
  await shows(page, "states", "14");
});
