// What a `java.lang.Class` can tell. It cannot list or call its members: that is reflection, which we lack.

import { FLAG } from "../classes/class-file.js";
import { isPrimitive, spelled, withDots } from "../classes/descriptors.js";
import { giveFalse, giveNull, refuse } from "./common.js";

/** @import { JavaClass } from "../classes/java-class.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation, JavaObject, Natives, Value } from "../types.js" */

/** An old flag of class files, which is no modifier. */
const SUPER_FLAG = 0x20;
const refuseReflection = refuse("reflection");

/**
 * @param {(javaClass: JavaClass, ...values: Value[]) => Value} method
 * @returns {Implementation}
 */
function ofClass(method) {
  return (mirror, ...values) => method(mirror.mirrored, ...values);
}

/**
 * @param {Jvm} jvm
 * @returns {Natives}
 */
export function classNatives(jvm) {
  const { classes, heap, strings } = jvm;

  /** @param {JavaObject} name */
  function getPrimitiveClass(name) {
    const primitive = [...classes.primitives.values()].find((each) => each.name === strings.fromJava(name));
    return primitive && heap.mirrorOf(primitive);
  }

  /** @param {JavaObject} name */
  function forName(name) {
    const javaClass = classes.load(strings.fromJava(name).replaceAll(".", "/"));
    if (!javaClass.file) refuseReflection();
    jvm.initialize(javaClass);
    return heap.mirrorOf(javaClass);
  }

  /** @param {JavaClass} javaClass */
  function getEnumConstantsShared({ name, flags }) {
    return flags & FLAG.enum ? jvm.callStatic(name, `values()[L${name};`) : null;
  }

  /**
   * A crowded bucket of a map is a tree, which uses `compareTo` for keys that are comparable to their own class.
   * @param {JavaObject} key
   */
  function comparableClassFor({ javaClass }) {
    const isComparable = javaClass.interfaces.includes(classes.load("java/lang/Comparable"));
    return isComparable && javaClass.methods.has(`compareTo(${javaClass.descriptor})I`)
      ? heap.mirrorOf(javaClass)
      : null;
  }

  const initialize = ofClass((javaClass) => jvm.initialize(javaClass));
  const newArray = ofClass((element, length) => heap.newArray(classes.arrayOf(element), length));
  return {
    "java/lang/Class": {
      getPrimitiveClass,
      getName: ofClass(({ name }) => strings.intern(withDots(name))),
      getCanonicalName: ofClass(({ descriptor }) => strings.intern(spelled(descriptor).replaceAll("$", "."))),
      getSimpleName: ofClass(({ simpleName }) => strings.intern(simpleName)),
      getModifiers: ofClass(({ file, flags }) => (file?.asNested()?.flags ?? flags) & ~SUPER_FLAG),
      getSuperclass: ofClass((it) =>
        it.superclass && !it.isInterface ? heap.mirrorOf(it.superclass) : null,
      ),
      getEnumConstantsShared: ofClass(getEnumConstantsShared),
      isArray: ofClass(({ element }) => Number(element !== undefined)),
      isPrimitive: ofClass(({ descriptor }) => Number(isPrimitive(descriptor))),
      isInterface: ofClass(({ isInterface }) => Number(isInterface)),
      isInstance: ofClass((it, object) => Number(object !== null && object.javaClass.supertypes.has(it))),
      isAssignableFrom: ofClass((it, other) => Number(other.mirrored.supertypes.has(it))),
      isHidden: giveFalse,
      desiredAssertionStatus: giveFalse,
      getClassLoader: giveNull,
      forName,
      getModule: refuseReflection,
      reflectionData: refuseReflection,
    },
    "java/lang/reflect/Array": { newArray },
    "java/lang/invoke/MethodHandles": { "*": refuseReflection },
    "java/util/HashMap": { comparableClassFor },
    "java/util/concurrent/ConcurrentHashMap": { comparableClassFor },
    "jdk/internal/access/SharedSecrets": { ensureClassInitialized: initialize },
    "jdk/internal/misc/Unsafe": {
      ensureClassInitialized: (_unsafe, mirror) => initialize(mirror),
      allocateUninitializedArray: (_unsafe, mirror, length) => newArray(mirror, length),
    },
    "jdk/internal/reflect/Reflection": { "*": refuseReflection },
  };
}
