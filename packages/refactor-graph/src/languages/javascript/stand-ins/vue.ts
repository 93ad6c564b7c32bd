// A stand-in for Vue's reactivity, as scripts outside components use it.

export const VUE = `
declare module "vue" {
  const mark: unique symbol;
  interface Ref<T = any> { value: T; [mark]: true }
  type ComputedRef<T = any> = Ref<T>;
  type ShallowRef<T = any> = Ref<T>;
  type Opened<T> = 0 extends 1 & T ? any : T extends Ref<infer Held> ? Held : T;
  type Reactive<T> = T extends any[] | Function | Date | Map<any, any> | Set<any> | Node ? T : { [K in keyof T]: Opened<T[K]> };
  function ref<T>(first: T): Ref<0 extends 1 & T ? any : T extends Ref<infer Held> ? Held : Reactive<T>>;
  function ref<T = any>(): Ref<T | undefined>;
  function shallowRef<T = any>(first?: T): Ref<T>;
  function computed<T>(read: ((before?: any) => T) | { get(): T; set(value: any): void }, options?: any): Ref<T>;
  function reactive<T extends object>(state: T): Reactive<T>;
  function toRefs<T extends object>(state: T): { [K in keyof T]: Ref<T[K]> };
  function isRef<T>(value: Ref<T> | unknown): value is Ref<T>;
  function unref<T>(value: T): Opened<T>;
}
`;
