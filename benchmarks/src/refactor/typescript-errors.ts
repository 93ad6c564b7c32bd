// A program that prints TypeScript 5's errors for every tsconfig under the working folder.
import { typescriptErrors } from "./typescript-5.js";

for (const error of typescriptErrors(process.cwd())) process.stdout.write(`${error}\n`);
