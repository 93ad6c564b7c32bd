/** One definition, as an independent tool lists it. What the tool does not say is not compared. */
export interface Listed {
  name: string;
  path?: string;
  line?: number;
  container?: string;
}

export interface Lister {
  name: string;
  /** `texts` has the files to list, by their paths under `root`. */
  list(root: string, texts: Map<string, string>): Listed[] | Promise<Listed[]>;
}
