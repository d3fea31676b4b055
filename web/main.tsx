import "@fontsource-variable/inter/wght.css";
import { options, render } from "preact";
import { App } from "./app/app.tsx";
import { startRouting } from "./app/route.ts";
import { migrate } from "./app/store/migrate.ts";
import { loadRecords } from "./app/store/records.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/results.css";
import "./styles/formulas.css";

// Effects run before the next event. Left until the next frame, they would undo or miss any key
// that came first.
options.requestAnimationFrame = queueMicrotask;

await loadRecords();
await migrate();
startRouting();
render(<App />, document.getElementById("app") ?? document.body);
