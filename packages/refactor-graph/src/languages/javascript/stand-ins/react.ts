// A stand-in for React: its hooks, contexts and components.

export const REACT = `
declare namespace React {
  namespace JSX {
    type Element = any;
    type ElementType = any;
    interface IntrinsicAttributes { key?: any; ref?: any }
    interface IntrinsicElements extends Record<string, any> {}
    interface ElementChildrenAttribute { children: {} }
  }
  type SetStateAction<S> = S | ((before: S) => S);
  type Dispatch<A> = (action: A) => void;
  type PropsWithChildren<P = unknown> = P & { children?: any };
  type FC<P = {}> = ((props: P) => any) & Record<string, any>;
  type FunctionComponent<P = {}> = FC<P>;
  type MutableRefObject<T> = { current: T };
  type RefObject<T> = { current: T };
  type Provides<T> = (props: { value: T; children?: any }) => any;
  interface Context<T> extends Provides<T> {
    Provider: Provides<T>;
    Consumer(props: { children(value: T): any }): any;
    displayName?: string;
  }
  function useState<S>(first: S | (() => S)): [S, Dispatch<SetStateAction<S>>];
  function useState<S = undefined>(): [S | undefined, Dispatch<SetStateAction<S | undefined>>];
  function useReducer<S, A extends any[]>(reduce: (state: S, ...action: A) => S, first: S): [S, (...action: A) => void];
  function useReducer<S, A extends any[]>(reduce: (state: S, ...action: A) => S, seed: any, start: any): [S, (...action: A) => void];
  function useRef<T>(first: T): MutableRefObject<T>;
  function useRef<T = undefined>(first?: T | null): MutableRefObject<T>;
  type Ref<T> = MutableRefObject<T | null> | ((value: T | null) => void) | null;
  type ForwardedRef<T> = Ref<T>;
  function useImperativeHandle<T, Made extends T>(ref: Ref<T> | undefined, make: () => Made, inputs?: any): void;
  function useMemo<T>(compute: () => T, inputs?: any): T;
  function useCallback<T extends Function>(callback: T, inputs?: any): T;
  function useDeferredValue<T>(value: T, first?: T): T;
  function useSyncExternalStore<T>(subscribe: any, read: () => T, readOnServer?: any): T;
  function createContext<T>(fallback: T): Context<T>;
  function useContext<T = any>(context: Context<T>): T;
  function use<T = any>(source: Context<T> | PromiseLike<T>): T;
  function memo<P = any>(component: (props: P) => any, areEqual?: (before: P, after: P) => boolean): FC<P>;
  function forwardRef<R = any, P = any>(render: (props: P, ref: Ref<R>) => any): FC<P>;
}
declare module "react" { export = React; }
declare module "react/jsx-runtime" { export import JSX = React.JSX; }
declare module "react/jsx-dev-runtime" { export import JSX = React.JSX; }
`;
