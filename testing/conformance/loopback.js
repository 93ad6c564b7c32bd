// Preloaded into the suite, whose mock servers would listen on every interface. Giving `listen` a host would make it
// asynchronous, and the suite reads the port at once, so the address is filled in one level below.
import { Server } from "node:net";

const { _listen2: bind } = Server.prototype;
Server.prototype._listen2 = function (address, ...rest) {
  return bind.call(this, address ?? "127.0.0.1", ...rest);
};
