// The members of the standard classes that projects extend. They are read off the running Node, so no list can lag.
import { EventEmitter } from "node:events";
import { Duplex, PassThrough, Readable, Transform, Writable } from "node:stream";
import { words } from "../model/readers.js";

/** What a class calls or reads if a subclass has it, without having it itself. */
const HOOKS = words("_construct _final _flush _writev cause");
const CLASSES = {
  ...{ Error, TypeError, RangeError, SyntaxError, Array, Map, Set, WeakMap },
  ...{ EventEmitter, EventTarget, Readable, Writable, Duplex, Transform, PassThrough },
};

function membersOf(value: object | null): string[] {
  return value ? [...Object.getOwnPropertyNames(value), ...membersOf(Object.getPrototypeOf(value))] : [];
}

export const STANDARD_MEMBERS: Record<string, string[]> = Object.fromEntries(
  Object.entries(CLASSES).map(([name, type]) => [
    name,
    [...membersOf(Reflect.construct(type, [])), ...Object.getOwnPropertyNames(type), ...HOOKS],
  ]),
);
