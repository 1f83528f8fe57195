// Bytecode as a list of instructions, with the names that chapter 6 of the JVM's specification gives them.

import { ByteReader } from "../classes/byte-reader.js";

/**
 * @typedef {object} Instruction
 * @property {number} offset
 * @property {string} name The short forms have the name of the long one: `iload_2` is `iload`, with the value 2.
 * @property {number} value A number, the slot of a local, or an index in the constant pool.
 * @property {number} count What `iinc` adds, or how many dimensions `multianewarray` makes.
 * @property {number[]} targets The offsets that it may jump to. A switch has its default first.
 * @property {number[]} cases The values that lead a switch to its other targets.
 */

/** In the order of their opcodes. */
const NAMES = `
  nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
  fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
  iload lload fload dload aload
  iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 fload_0 fload_1 fload_2 fload_3
  dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3
  iaload laload faload daload aaload baload caload saload
  istore lstore fstore dstore astore
  istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 fstore_1 fstore_2 fstore_3
  dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3
  iastore lastore fastore dastore aastore bastore castore sastore
  pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem
  ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc
  i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
  ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne
  goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
  getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface invokedynamic
  new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
  wide multianewarray ifnull ifnonnull goto_w`
  .trim()
  .split(/\s+/);

/** @typedef {(reader: ByteReader, instruction: Instruction) => void} OperandReader */

/** What follows an opcode, by its name. @type {[RegExp, OperandReader][]} */
const FORMATS = [
  [/^bipush$/, (reader, it) => (it.value = reader.i1())],
  [/^sipush$/, (reader, it) => (it.value = reader.i2())],
  [/^(.load|.store|ldc|newarray)$/, (reader, it) => (it.value = reader.u1())],
  [/^iinc$/, (reader, it) => Object.assign(it, { value: reader.u1(), count: reader.i1() })],
  [/^multianewarray$/, (reader, it) => Object.assign(it, { value: reader.u2(), count: reader.u1() })],
  // The last two bytes of these tell nothing new.
  [/^invoke(interface|dynamic)$/, (reader, it) => (it.value = reader.i4() >>> 16)],
  [/^(ldc|get|put|invoke|new$|anewarray|checkcast|instanceof)/, (reader, it) => (it.value = reader.u2())],
  [/^(if|goto$)/, (reader, it) => it.targets.push(it.offset + reader.i2())],
  [/^goto_w$/, (reader, it) => it.targets.push(it.offset + reader.i4())],
  [/switch$/, readSwitch],
  [/^wide$/, readWide],
];

const OPCODES = NAMES.map((fullName) => {
  const shortForm = /^(.const|.load|.store)_(m?\d)$/.exec(fullName);
  if (shortForm) return { name: shortForm[1], value: Number(shortForm[2].replace("m", "-")) };
  return { name: fullName, value: 0, readOperands: FORMATS.find(([names]) => names.test(fullName))?.[1] };
});

/** @param {Uint8Array} bytecode */
export function decode(bytecode) {
  const reader = new ByteReader(bytecode);
  /** @type {Instruction[]} */
  const instructions = [];
  while (reader.offset < bytecode.length) {
    const { offset } = reader;
    const { name, value, readOperands } = OPCODES[reader.u1()];
    const instruction = { offset, name, value, count: 0, targets: [], cases: [] };
    readOperands?.(reader, instruction);
    instructions.push(instruction);
  }
  return instructions;
}

/** @type {OperandReader} */
function readSwitch(reader, { name, offset, targets, cases }) {
  while (reader.offset % 4 !== 0) reader.skip(1);
  targets.push(offset + reader.i4());
  if (name === "tableswitch") {
    const [lowest, highest] = [reader.i4(), reader.i4()];
    for (let value = lowest; value <= highest; value++) {
      cases.push(value);
      targets.push(offset + reader.i4());
    }
  } else {
    for (let left = reader.i4(); left > 0; left--) {
      cases.push(reader.i4());
      targets.push(offset + reader.i4());
    }
  }
}

/**
 * `wide` gives the next opcode operands of twice the size.
 * @type {OperandReader}
 */
function readWide(reader, instruction) {
  instruction.name = NAMES[reader.u1()];
  instruction.value = reader.u2();
  if (instruction.name === "iinc") instruction.count = reader.i2();
}
