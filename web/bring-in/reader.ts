// The worker that reads large files, so that they neither freeze the page nor outlast Stop.

import { expose } from "comlink";
import { read } from "./read.ts";

expose(read);
