// OpenJDK's compiler, which builds a Java solution into class files.

import { Javac } from "../../../jvm/javac.js";
import { readPack } from "../../../jvm/pack.js";
import { replyToEach } from "./port.js";

/** The first build is slow, as it translates the compiler itself. So it is spent on this, while the user types. */
const WARM_UP = `import java.util.*;
class WarmUp {
  boolean run(int[] numbers) {
    Map<Integer, Set<Integer>> sets = new HashMap<>();
    for (int number : numbers) if (number > 0) sets.put(number, new HashSet<>());
    return sets.isEmpty();
  }
}`;

/** @type {Javac} */
let javac;

/** @param {MessagePort} port */
export function serve(port) {
  replyToEach(port, async ({ kind, files, sources, options }) => {
    if (kind === "build") return javac.compile(sources, options ? options.split(" ") : []);
    javac = new Javac(readPack(new Uint8Array(files.pack)));
    javac.compile({ "WarmUp.java": WARM_UP });
    return {};
  });
}
