// Translates one method. `static int twice(int k) { return k * 2; }` becomes, in essence:
//
//   function (l0) { var s0; s0 = Math.imul(l0, 2); return s0; }
//
// These are the variables of such a function:
//
//   l0, l1, …       Java's parameters and locals, by their slots
//   s0, s1, …       the operands: see `operand-stack.js`
//   depth           in a method of the program, how many calls are open below it: see `call-stack.js`
//   depthInside     if it has a `catch`, how many are open with its own
//   currentOffset   if it has a `catch`, about where in the bytecode it is

import { isWide, signatureOf, withDots } from "../classes/descriptors.js";
import { asIdentifier } from "../classes/members.js";
import { isJavaException, Unsupported } from "../errors.js";
import { chooseLayout } from "./control-flow.js";
import { decode } from "./decode.js";
import { ARITHMETIC } from "./instructions/arithmetic.js";
import { ARRAYS } from "./instructions/arrays.js";
import { CALLS } from "./instructions/calls.js";
import { JUMPS } from "./instructions/jumps.js";
import { OBJECTS } from "./instructions/objects.js";
import { VALUES } from "./instructions/values.js";
import { Writer } from "./writer.js";

/** @import { Code, Handler } from "../classes/class-file.js" */
/** @import { Method } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation } from "../types.js" */
/** @import { Instruction } from "./decode.js" */

const TRANSLATIONS = { ...VALUES, ...ARITHMETIC, ...JUMPS, ...OBJECTS, ...ARRAYS, ...CALLS };

/**
 * @param {Jvm} jvm
 * @param {Method} method
 * @returns {Implementation}
 */
export function translate(jvm, method, { isGenerator = false } = {}) {
  const started = performance.now();
  const code = method.owner.file?.codeOf(method.member);
  if (!code) throw new Unsupported(nameOf(method));

  const instructions = decode(code.bytecode);
  const writer = new Writer(jvm, method, chooseLayout(instructions, code.handlers.length > 0), isGenerator);
  writeInstructions(writer, instructions, code);
  const implementation = writer.evaluate(asFunction(writer, code.handlers));
  jvm.translatingMilliseconds += performance.now() - started;
  return implementation;
}

/** @param {Method} method */
function nameOf({ owner, member }) {
  return withDots(member.name.startsWith("<") ? owner.name : `${owner.name}.${member.name}`);
}

/**
 * @param {Writer} writer
 * @param {Instruction[]} instructions
 * @param {Code} code
 */
function writeInstructions(writer, instructions, { handlers, lines }) {
  const targets = new Set(instructions.flatMap((instruction) => instruction.targets));
  const edgesOfHandlers = new Set(handlers.flatMap(({ start, end }) => [start, end]));
  for (const { target } of handlers) {
    targets.add(target);
    // A handler starts with one operand, the exception.
    writer.shapes.set(target, [false]);
  }

  let line = 0;
  for (const instruction of instructions) {
    const { offset } = instruction;
    const isTarget = targets.has(offset);
    if (isTarget) joinPaths(writer, offset);
    writer.write(writer.layout.before(offset, isTarget));
    line = lines.get(offset) ?? line;
    if (!writer.isReachable) continue;

    const mayChangeHandler = handlers.length > 0 && (isTarget || edgesOfHandlers.has(offset));
    if (mayChangeHandler) writer.write(`currentOffset = ${offset};`);
    if (writer.method.owner.isInProgram && (isTarget || lines.has(offset))) writePlace(writer, line);
    writeInstruction(writer, instruction);
  }
}

/**
 * Every path to the target of a jump leaves its operands in the same variables.
 * @param {Writer} writer
 * @param {number} offset
 */
function joinPaths(writer, offset) {
  if (writer.isReachable) writer.stack.saveAll();
  const shape = writer.isReachable ? writer.stack.shape() : writer.shapes.get(offset);
  if (!shape) return;
  writer.stack.restore(shape);
  writer.isReachable = true;
}

/**
 * @param {Writer} writer
 * @param {number} line
 */
function writePlace(writer, line) {
  const { calls } = writer.jvm;
  writer.write(
    `${writer.refer(calls.placeNumbers)}[depth] = ${calls.addPlace({ method: writer.method, line })};`,
  );
}

/**
 * @param {Writer} writer
 * @param {Instruction} instruction
 */
function writeInstruction(writer, instruction) {
  writer.stack.startInstruction(instruction);
  try {
    TRANSLATIONS[instruction.name](writer, instruction);
  } catch (error) {
    // What we lack matters only if the instruction is reached.
    if (!(error instanceof Unsupported)) throw error;
    writer.writeLast(`${writer.unsupported(error.message)};`);
  }
}

/**
 * @param {Writer} writer
 * @param {Handler[]} handlers
 */
function asFunction(writer, handlers) {
  const parameters = parametersOf(writer.method);
  const variables = new Set(["s0", ...writer.stack.variables, ...writer.locals]);
  for (const parameter of parameters) variables.delete(parameter);

  let opening = writer.method.owner.isInProgram ? openingOfCall(writer, parameters) : "";
  let onException;
  if (handlers.length > 0) {
    opening += `const depthInside = ${writer.refer(writer.jvm.calls)}.depth; let currentOffset = 0;`;
    onException = choiceOfHandler(writer, handlers);
  }

  // The name shows in a browser's profiler.
  const name = `java$${asIdentifier(nameOf(writer.method).replaceAll(".", "_"))}`;
  const body = writer.layout.wrap(writer.text, onException);
  return `${writer.keyword} ${name}(${parameters}) { ${opening} var ${[...variables]}; ${body} }`;
}

/**
 * Puts the call on the `CallStack`. If that is deep, it first hands over to the method's generator.
 * @param {Writer} writer
 * @param {string[]} parameters
 */
function openingOfCall(writer, parameters) {
  const calls = writer.refer(writer.jvm.calls);
  const openCall = `const depth = ${calls}.depth++;`;
  if (writer.isGenerator) return openCall;
  const callGenerator = `${calls}.callDeep(${writer.refer(writer.method)}, [${parameters}])`;
  return `if (${calls}.isDeep) return ${callGenerator}; ${openCall}`;
}

/** @param {Method} method */
function parametersOf(method) {
  const names = method.isStatic ? [] : ["l0"];
  let slot = names.length;
  for (const type of signatureOf(method.member.descriptor).parameters) {
    names.push(`l${slot}`);
    slot += isWide(type) ? 2 : 1;
  }
  return names;
}

/**
 * The exception is in `s0`. The calls that it has ended leave the call stack here.
 * @param {Writer} writer
 * @param {Handler[]} handlers
 */
function choiceOfHandler(writer, handlers) {
  const choices = handlers.map(({ start, end, target, className }) => {
    const isCaught = className ? writer.isInstance("s0", writer.jvm.classes.load(className)) : "true";
    const isWithin = `currentOffset >= ${start} && currentOffset < ${end}`;
    return `if (${isWithin} && ${isCaught}) ${writer.layout.jump(start, target)}`;
  });
  const endCalls = `${writer.refer(writer.jvm.calls)}.depth = depthInside;`;
  return `if (!${writer.refer(isJavaException)}(s0)) throw s0; ${endCalls} ${choices.join("")} throw s0;`;
}
