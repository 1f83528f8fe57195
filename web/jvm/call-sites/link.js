// An `invokedynamic` names a *bootstrap* method of the library, which makes the code to run with method handles.
// We have none of those, so we make that code ourselves, for each bootstrap that javac uses.

import { Unsupported } from "../errors.js";
import { linkConcatenation } from "./concatenation.js";
import { linkLambda } from "./lambdas.js";
import { linkRecordMethod } from "./records.js";
import { linkSwitch } from "./switches.js";

/** @import { ClassFile } from "../classes/class-file.js" */
/** @import { Constant } from "../classes/constant-pool.js" */
/** @import { JavaClass } from "../classes/java-class.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation } from "../types.js" */

/**
 * @typedef {object} CallSite
 * @property {JavaClass} owner The class that it is in.
 * @property {string} name
 * @property {string} descriptor
 * @property {Constant[]} constants The arguments of its bootstrap.
 */

/** @type {Record<string, (jvm: Jvm, site: CallSite) => Implementation>} */
const BOOTSTRAPS = {
  "java/lang/invoke/LambdaMetafactory": linkLambda,
  "java/lang/invoke/StringConcatFactory": linkConcatenation,
  "java/lang/runtime/ObjectMethods": linkRecordMethod,
  "java/lang/runtime/SwitchBootstraps": linkSwitch,
};

/**
 * @param {Jvm} jvm
 * @param {JavaClass} owner
 * @param {number} index In its constant pool.
 */
export function linkCallSite(jvm, owner, index) {
  const file = /** @type {ClassFile} */ (owner.file);
  const { method, constants } = file.bootstrapOf(index);
  const link = BOOTSTRAPS[method.owner];
  if (!link) throw new Unsupported("method handles");
  return link(jvm, { owner, ...file.pool.nameAndType(index), constants });
}
