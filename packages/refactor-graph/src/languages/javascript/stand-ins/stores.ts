// Stand-ins for the libraries that most often hold the state of a React application.

export const ZUSTAND = `
declare module "zustand" {
  type Change<T> = (change: T | Partial<T> | ((state: T) => T | Partial<T> | void), ...rest: any[]) => void;
  type Store<T> = { getState(): T; getInitialState(): T; setState: Change<T> } & Record<string, any>;
  type Hook<T> = Store<T> & { (): T; <U>(select: (state: T) => U, areEqual?: any): U };
  type StateCreator<T, In = any, Out = any, Slice = T> = (set: Change<T>, get: () => T, store: any) => Slice;
  function create<T>(creator: StateCreator<T>): Hook<T>;
  function create<T>(): (creator: StateCreator<T>) => Hook<T>;
}
declare module "zustand/middleware" {
  import type { StateCreator } from "zustand";
  type Wrap = <T = any, In = any, Out = any, Stored = any>(creator: StateCreator<NoInfer<T>>, options?: Options<NoInfer<T>>) => StateCreator<T>;
  type Options<T> = { partialize?(state: T): Partial<T> } & Record<string, any>;
  const persist: Wrap, devtools: Wrap, subscribeWithSelector: Wrap;
}
declare module "zustand/middleware/immer" { export { devtools as immer } from "zustand/middleware"; }
declare module "zustand/react/shallow" { function useShallow<T, U>(select: (state: T) => U): (state: T) => U; }
`;

export const VALTIO = `
declare module "valtio" {
  function proxy<T extends object>(state?: T): T;
  function snapshot<T>(state: T): T;
  function useSnapshot<T>(state: T, options?: any): T;
}
`;

export const MOBX = `
declare module "mobx-react-lite" {
  function observer<T>(component: T, options?: any): T;
  function useLocalObservable<T>(start: () => T & ThisType<T>, annotations?: any): T;
}
`;
