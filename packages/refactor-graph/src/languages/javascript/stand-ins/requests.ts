// Stand-ins for the libraries through which typed data arrives from a server.
import { words } from "../../model/readers.js";

/** A spread keeps only the members that are declared. */
const STATE = words(`error status fetchStatus isLoading isPending isFetching isFetched isRefetching isError isSuccess
  isIdle isStale isPlaceholderData dataUpdatedAt failureCount refetch reset variables`);

export const QUERY: string = `
declare module "@tanstack/react-query" {
  type Open<T> = T & Record<string, any>;
  type Query<T, Selected> = Open<{ queryFn?: ((context: any) => T | Promise<T>) | symbol; select?(data: T): Selected }>;
  type UseQueryResult<T = any, Failure = any> = Open<{ data: T; ${STATE.join(": any; ")}: any }>;
  function useQuery<T = any, Failure = any, Selected = T, Key = any>(query: Query<T, Selected>, ...rest: any[]): UseQueryResult<Selected>;
  const useSuspenseQuery: typeof useQuery;
  function useQueryClient(): Open<{
    getQueryData<T = any>(key: any): T | undefined;
    setQueryData<T = any>(key: any, change: NoInfer<T> | ((old: NoInfer<T>) => NoInfer<T> | undefined), options?: any): any;
  }>;
  type Outcomes<T, Given> = Open<{
    onSuccess?(data: T, given: Given, ...rest: any[]): unknown;
    onMutate?(given: Given, ...rest: any[]): unknown;
  }>;
  function useMutation<T = any, Failure = any, Given = any, Context = any>(
    mutation: Outcomes<T, Given> & { mutationFn?(given: Given, ...rest: any[]): T | Promise<T> },
    ...rest: any[]
  ): UseQueryResult<T> & {
    mutate(given?: Given, outcomes?: Outcomes<T, Given>): void;
    mutateAsync(given?: Given, outcomes?: Outcomes<T, Given>): Promise<T>;
  };
}
`;

export const AXIOS = `
declare module "axios" {
  interface AxiosResponse<T = any, Sent = any, Headers = any> extends Record<string, any> { data: T }
  type Send = <T = any, Result = AxiosResponse<T>, Sent = any>(...request: any[]) => Promise<Result>;
  type Methods = Record<"request" | "get" | "delete" | "head" | "post" | "put" | "patch", Send>;
  type AxiosInstance = Send & Methods & Record<string, any>;
  const axios: AxiosInstance & { create(options?: any): AxiosInstance };
  export { axios as default, AxiosInstance, AxiosResponse };
}
`;
