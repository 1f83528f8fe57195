// Instructions that go somewhere else: branches, switches, returns and `throw`.

import { forEachType } from "./values.js";

/** @import { Translations, Writer } from "../writer.js" */

const COMPARISONS = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };

/**
 * @param {string} operator
 * @param {string} [constant] What one operand is compared with. Without it, two are compared.
 * @returns {Translations[string]}
 */
function branch(operator, constant) {
  return (writer, instruction) => {
    const right = constant ?? writer.stack.pop().code;
    const left = writer.stack.pop().code;
    writer.write(
      `if (${left} ${operator} ${right}) ${writer.prepareJump(instruction, instruction.targets[0])}`,
    );
  };
}

/** @type {Translations[string]} */
function jump(writer, instruction) {
  writer.writeLast(writer.prepareJump(instruction, instruction.targets[0]));
}

/** @type {Translations[string]} */
function switchOn(writer, instruction) {
  const value = writer.stack.pop().code;
  const [otherwise, ...jumps] = instruction.targets.map((target) => writer.prepareJump(instruction, target));
  const cases = instruction.cases.map((label, index) => `case ${label}: ${jumps[index]}`);
  writer.writeLast(`switch (${value}) { ${cases.join("")} default: ${otherwise} }`);
}

/**
 * @param {Writer} writer
 * @param {string} result
 */
function leave(writer, result) {
  if (writer.method.owner.isInProgram) writer.write(`${writer.refer(writer.jvm.calls)}.depth = depth;`);
  writer.writeLast(`return ${result};`);
}

/** @type {Translations} */
export const JUMPS = {
  if_acmpeq: branch("==="),
  if_acmpne: branch("!=="),
  ifnull: branch("===", "null"),
  ifnonnull: branch("!==", "null"),
  goto: jump,
  goto_w: jump,
  tableswitch: switchOn,
  lookupswitch: switchOn,
  return: (writer) => leave(writer, ""),
  ...forEachType("ilfda", "return", (writer) => leave(writer, writer.stack.pop().code)),
  athrow: (writer, instruction) =>
    writer.writeLast(`throw ${writer.notNull(writer.stack.pop(), instruction)};`),
};
for (const [ending, operator] of Object.entries(COMPARISONS)) {
  JUMPS[`if${ending}`] = branch(operator, "0");
  JUMPS[`if_icmp${ending}`] = branch(operator);
}
