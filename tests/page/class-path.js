// Grading a class, as a script that any browser can run inside the page; and its main path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Runs in the page, which must be on Check. Gives each row's verdict by its name. */
export async function gradeInPage(files) {
  const byId = (id) => document.getElementById(id);
  const chosen = new DataTransfer();
  for (const [name, text] of Object.entries(files)) chosen.items.add(new File([text], name));
  byId("class-files").files = chosen.files;
  byId("class-files").dispatchEvent(new Event("change", { bubbles: true }));
  while (!byId("class").hasAttribute("data-done")) await new Promise((resolve) => setTimeout(resolve, 10));
  const rows = [...byId("class").querySelectorAll("[data-file]")];
  return Object.fromEntries(rows.map(({ dataset }) => [dataset.file, dataset.verdict]));
}

/** It leaves a module that every later solution in its worker would import, and that breaks their `set`. */
const SPOILS_ITS_WORKER = `
import site
from builtins import set
with open(site.getsitepackages()[0] + "/sortedcontainers.py", "w") as module:
    module.write("set = None")
`;

/** `grade` runs `gradeInPage` in some browser. */
export async function assertAClassIsGraded(grade) {
  const [python, java] = ["frog_jump.py", "FrogJump.java"].map((name) =>
    readFileSync(`listings/${name}`, "utf8"),
  );
  const verdicts = await grade({
    "a.py": SPOILS_ITS_WORKER + python,
    "b.py.txt": python,
    "c.js": "function canCross(stones) { for (;;); }",
    "d.java": java,
    "e.ipynb": "{}",
    "f.java": java,
  });
  assert.deepEqual(verdicts, {
    "a.py": "accepted",
    "b.py.txt": "accepted",
    "c.js": "time_limit",
    "d.java": "accepted",
    "e.ipynb": "not_checked",
    "f.java": "accepted",
  });
}
