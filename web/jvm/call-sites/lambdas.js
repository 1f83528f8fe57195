// A lambda or a method reference is an object of a class of its own. Its fields hold the values that it captures.
// Its one method passes those and its arguments to the *target*, which for a lambda is a method with its body.

import { FLAG } from "../classes/class-file.js";
import { classNameOf, isPrimitive, PRIMITIVES, signatureOf, VOID } from "../classes/descriptors.js";
import { JavaClass } from "../classes/java-class.js";
import { Expressions } from "../translate/expressions.js";

/** @import { Constant, Handle } from "../classes/constant-pool.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation } from "../types.js" */
/** @import { CallSite } from "./link.js" */

/** Two of the kinds of a `Handle`. */
const CALLS_EXACTLY = 7;
const CONSTRUCTS = 8;
/** In the flags of `LambdaMetafactory.altMetafactory`. */
const IS_SERIALIZABLE = 1;

/**
 * The arguments of `LambdaMetafactory`, by name. Only a few lambdas have flags and extras. The extras are more
 * interfaces, and more descriptors for the same method.
 * @param {CallSite} site
 */
function argumentsOf({ constants: [erased, handle, withTypeArguments, flags, ...extras] }) {
  return {
    descriptors: textsOf([erased, ...extras], "descriptor"),
    handle: /** @type {Handle} */ (handle.value),
    interfaceSignature: signatureOf(String(withTypeArguments.value)),
    isSerializable: (Number(flags?.value) & IS_SERIALIZABLE) !== 0,
    otherInterfaces: textsOf(extras, "class"),
  };
}

/**
 * Returns the function that makes the object from the captured values.
 * @param {Jvm} jvm
 * @param {CallSite} site
 * @returns {Implementation}
 */
export function linkLambda(jvm, site) {
  const lambdaClass = defineClass(jvm, site);
  const implementation = writeMethod(new Expressions(jvm), site, lambdaClass);
  const generator = site.owner.isInProgram
    ? writeMethod(new Expressions(jvm, true), site, lambdaClass)
    : undefined;
  for (const method of lambdaClass.methods.values()) Object.assign(method, { implementation, generator });

  const code = new Expressions(jvm);
  const captured = lambdaClass.fields.map((field) => field.property);
  if (captured.length === 0) return code.evaluate(`() => ${code.refer(jvm.heap.newObject(lambdaClass))}`);
  return code.evaluate(`(${captured}) => {
    const lambda = ${code.newObject(lambdaClass)};
    ${captured.map((name) => `lambda.${name} = ${name};`).join("")}
    return lambda;
  }`);
}

/**
 * @param {Jvm} jvm
 * @param {CallSite} site
 */
function defineClass(jvm, site) {
  const { parameters: captured, result } = signatureOf(site.descriptor);
  const { descriptors, isSerializable, otherInterfaces } = argumentsOf(site);
  const interfaceNames = [classNameOf(result), ...otherInterfaces];
  if (isSerializable) interfaceNames.push("java/io/Serializable");

  /** @type {(name: string, descriptor: string) => import("../classes/class-file.js").Member} */
  const member = (name, descriptor) => ({ flags: FLAG.public, name, descriptor, attributes: new Map() });
  return new JavaClass({
    name: `${site.owner.name}$$Lambda`,
    flags: FLAG.final,
    superclass: jvm.classes.load("java/lang/Object"),
    interfaces: interfaceNames.map((each) => jvm.classes.load(each)),
    fields: captured.map((type, index) => member(`captured${index}`, type)),
    methods: descriptors.map((each) => member(site.name, each)),
  });
}

/**
 * @param {Constant[]} constants
 * @param {"class" | "descriptor"} kind
 */
function textsOf(constants, kind) {
  return constants.filter((constant) => constant.kind === kind).map((constant) => String(constant.value));
}

/**
 * @param {Expressions} code
 * @param {CallSite} site
 * @param {JavaClass} lambdaClass
 * @returns {Implementation}
 */
function writeMethod(code, site, lambdaClass) {
  const { jvm } = code;
  const { handle, interfaceSignature } = argumentsOf(site);
  const target = jvm.classes.method(handle.owner, handle.name + handle.descriptor);
  const targetSignature = signatureOf(handle.descriptor);
  const hasReceiver = !target.isStatic && handle.kind !== CONSTRUCTS;
  const targetTypes = [...(hasReceiver ? [`L${handle.owner};`] : []), ...targetSignature.parameters];

  const captured = lambdaClass.fields.map((field) => `lambda.${field.property}`);
  const parameters = interfaceSignature.parameters.map((_, index) => `value${index}`);
  const values = [...captured, ...parameters];

  let body = "";
  interfaceSignature.parameters.forEach((type, index) => {
    if (!isPrimitive(type)) body += code.checkCast(parameters[index], jvm.classes.loadType(type));
    body += convert(code, parameters[index], type, targetTypes[captured.length + index]);
  });
  body += hasReceiver ? checkNotNull(code, values[0]) : code.initialize(target.owner);

  if (handle.kind === CONSTRUCTS) {
    body += `const result = ${code.newObject(target.owner)}; ${code.call(target, ["result", ...values])};`;
  } else {
    body += `let result = ${code.call(target, values, { isExact: handle.kind === CALLS_EXACTLY })};`;
  }
  if (targetSignature.result !== VOID)
    body += convert(code, "result", targetSignature.result, interfaceSignature.result);
  return code.evaluate(`${code.keyword} (${["lambda", ...parameters]}) { ${body} return result; }`);
}

/**
 * @param {Expressions} code
 * @param {string} variable
 */
const checkNotNull = (code, variable) => `if (${variable} === null) ${code.exceptions()}.nullPointer();`;

/**
 * The statements that box, unbox or widen a variable.
 * @param {Expressions} code
 * @param {string} variable
 * @param {string} from
 * @param {string} to
 */
function convert(code, variable, from, to) {
  if (to === VOID || from === to || (!isPrimitive(from) && !isPrimitive(to))) return "";
  if (!isPrimitive(to)) {
    const { box } = PRIMITIVES[from];
    return `${variable} = ${code.callLibrary(box, `valueOf(${from})L${box};`, [variable])};`;
  }
  const unbox = isPrimitive(from) ? "" : `${checkNotNull(code, variable)} ${variable} = ${variable}._value;`;
  const widened = {
    J: `BigInt(${variable})`,
    F: `Math.fround(Number(${variable}))`,
    D: `Number(${variable})`,
  }[to];
  return widened ? `${unbox} ${variable} = ${widened};` : unbox;
}
