import "@fontsource-variable/inter/wght.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/results.css";

render(<App />, document.getElementById("app") ?? document.body);
