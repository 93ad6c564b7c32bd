// Preloaded into third-party servers that would listen on every interface. It prints the port that was chosen.
import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once("listening", () => process.stdout.write(`listening ${JSON.stringify(this.address())}\n`));
  const callback = args.find((arg) => typeof arg === "function");
  return listen.call(this, { host: "127.0.0.1", port: 0 }, callback);
};
