// A stand-in for Zod. It keeps the keys of objects and whether each is needed, and takes every plain value for `any`.
import { words } from "../../model/readers.js";

const CHECKS = words("min max length email url uuid regex trim int positive nonnegative nonempty describe strict");
const PLAIN = words("string number boolean date enum nativeEnum literal record union instanceof email url uuid");

export const ZOD: string = `
declare module "zod/core" {
  type Check = ${CHECKS.map((name) => `"${name}"`).join(" | ")};
  interface Schema<T, IsOptional = false> extends Record<Check, (...options: any[]) => Schema<T, IsOptional>> {
    [other: string]: any;
    _output: T;
    _isOptional: IsOptional;
    parse(data: unknown, options?: any): T;
    parseAsync(data: unknown, options?: any): Promise<T>;
    safeParse(data: unknown, options?: any): { success: boolean; data: T; error: any };
    optional(): Schema<T, true>;
    nullish(): Schema<T | null, true>;
    nullable(): Schema<T | null, IsOptional>;
    default(value: any): Schema<T>;
    pick(keys: { [K in keyof T]?: true }): any;
    omit(keys: { [K in keyof T]?: true }): any;
    array(): Schema<T[]>;
    refine(check: (value: T, context: any) => unknown, options?: any): this;
    superRefine(check: (value: T, context: any) => unknown): this;
  }
  type Output<S> = 0 extends 1 & S ? any : S extends { _output: infer T } ? T : any;
  type IsOptional<S> = 0 extends 1 & S ? false : S extends { _isOptional: true } ? true : false;
  type Needed<Shape> = { [K in keyof Shape as IsOptional<Shape[K]> extends true ? never : K]: Output<Shape[K]> };
  type Optional<Shape> = { [K in keyof Shape as IsOptional<Shape[K]> extends true ? K : never]?: Output<Shape[K]> };
  export function object<Shape>(shape: Shape, options?: any): 0 extends 1 & Shape ? any : Schema<Needed<Shape> & Optional<Shape>>;
  export function array<S>(element: S, options?: any): Schema<Output<S>[]>;
  function plain(...options: any[]): Schema<any>;
  export { Output as infer, Output as output, ${PLAIN.map((name) => `plain as ${name}`).join(", ")} };
}
declare module "zod" {
  import * as z from "zod/core";
  export * from "zod/core";
  export { z, z as default };
}
`;
