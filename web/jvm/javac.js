// OpenJDK's own compiler, run by our JVM. `java/Compiler.java` is its other half.

import { STRING } from "./classes/descriptors.js";
import { isJavaException, Unsupported } from "./errors.js";
import { Jvm } from "./jvm.js";

/** @import { ClassFiles } from "./pack.js" */
/** @import { Natives } from "./types.js" */

/** The compiler's own classes, which a program cannot import. */
const OF_THE_COMPILER = /^(?:com|jvm|javax\/(?:tools|lang|annotation))\//;

export class Javac {
  #library;
  /** It is kept, since the first build is spent mostly on translating the compiler. @type {Jvm | undefined} */
  #jvm;
  /** What the build that is running has made. @type {ClassFiles} */
  #classes = new Map();

  /** @param {ClassFiles} library */
  constructor(library) {
    this.#library = library;
  }

  /**
   * @param {Record<string, string>} sources By names such as `Main.java`.
   * @param {string[]} options As on javac's command line.
   * @returns {{classes: ClassFiles} | {errors: string}}
   */
  compile(sources, options = []) {
    const jvm = (this.#jvm ??= new Jvm({ library: this.#library, natives: this.#natives() }));
    /** @param {string[]} texts */
    const toJava = (texts) =>
      jvm.heap.arrayFrom(
        `[${STRING}`,
        texts.map((text) => jvm.strings.toJava(text)),
      );

    this.#classes = new Map();
    try {
      const values = [toJava(Object.entries(sources).flat()), toJava(options)];
      const messages = jvm.callStatic("jvm/Compiler", `compile([${STRING}[${STRING})${STRING}`, ...values);
      const errors = jvm.strings.fromJava(messages);
      return errors ? { errors } : { classes: this.#classes };
    } catch (thrown) {
      // It may have stopped halfway through anything.
      this.#jvm = undefined;
      if (thrown instanceof Unsupported) throw new Error(`javac needs ${thrown.message}`);
      throw new Error(`javac has stopped: ${isJavaException(thrown) ? jvm.strings.textOf(thrown) : thrown}`);
    }
  }

  /** @returns {Natives} */
  #natives() {
    const jvm = () => /** @type {Jvm} */ (this.#jvm);
    const packages = namesByPackage(this.#library);
    return {
      "jvm/Compiler": {
        list: (path) => jvm().strings.toJava(packages.get(jvm().strings.fromJava(path))?.join(" ") ?? ""),
        read: (name) => jvm().heap.arrayFrom("[B", this.#library.get(jvm().strings.fromJava(name)) ?? []),
        emit: (name, bytes) => this.#classes.set(jvm().strings.fromJava(name), new Uint8Array(bytes)),
      },
      // It starts by asking for the file system, which this one method does not need.
      "com/sun/tools/javac/file/PathFileObject": {
        "<clinit>": () => {},
        getSimpleName: (file) => jvm().callVirtual(file, `getName()${STRING}`),
      },
      // It would look for the messages with a class loader.
      "java/util/ResourceBundle": {
        "<clinit>": () => {},
        getBundle: (name) => jvm().construct(jvm().strings.fromJava(name).replaceAll(".", "/"), "()V"),
      },
    };
  }
}

/** @param {ClassFiles} library */
function namesByPackage(library) {
  /** @type {Map<string, string[]>} */
  const packages = new Map();
  for (const name of library.keys()) {
    if (!name.includes("/") || OF_THE_COMPILER.test(name)) continue;
    const path = name.slice(0, name.lastIndexOf("/"));
    if (!packages.has(path)) packages.set(path, []);
    packages.get(path)?.push(name);
  }
  return packages;
}
