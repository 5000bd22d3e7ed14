// A plain static server for the built site, on this machine only.

import { createServer } from "node:http";
import sirv from "sirv";

createServer(sirv(".", { dev: true })).listen(Number(process.argv[2]), "127.0.0.1");
