// The frame around every page.

import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasWasmSimd } from "../../analysis/engine/wasm.ts";
import { messageOf, quoted } from "../../analysis/model/input-error.ts";
import { Segments } from "../controls/choices.tsx";
import icon from "../icon.svg";
import { generation } from "./commands.ts";
import { loadPage, PAGES, titleOf } from "./pages.ts";
import { setUnits, units } from "./preferences.ts";
import { linkTo, HOME_PAGE, route } from "./route.ts";
import { isStorageFailing } from "./store/records.ts";
import { theme, toggleTheme } from "./theme.ts";
import { WorkspaceMenu } from "./workspace-menu.tsx";
import { Problem } from "../controls/problem.tsx";

function Trouble({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <div class="prose">
      <h1>{title}</h1>
      <Problem text={text} isWide />
      <p>
        <a href={linkTo(HOME_PAGE)}>Go to the opening page</a>
      </p>
    </div>
  );
}

function LoadedPage({ name }: { name: string }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Page?: ComponentType; failure?: unknown }>();
  const [crash, forgetCrash] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => {
    loadPage(name).then(
      (Page) => setLoaded({ Page }),
      (failure: unknown) => setLoaded({ failure }),
    );
  }, []);
  useLayoutEffect(() => {
    if (loaded) document.title = `${loaded.Page ? `${titleOf(name)} · ` : ""}shufflelab`;
  }, [loaded]);
  useEffect(forgetCrash, [route.value]);
  if (!loaded) return null;
  const failure = crash ?? loaded.failure;
  if (failure) return <Trouble title="This page could not be shown" text={messageOf(failure)} />;
  return loaded.Page ? (
    <loaded.Page key={generation.value} />
  ) : (
    <Trouble
      title="No such page"
      text={`This link names a page, ${quoted(name)}, that shufflelab does not have.`}
    />
  );
}

export function App(): JSX.Element {
  const { page } = route.value;
  const menu = useRef<HTMLElement>(null);
  // On a narrow screen the menu is one row, which scrolls.
  useLayoutEffect(() => {
    const link = menu.current?.querySelector<HTMLElement>("[aria-current]");
    if (link) menu.current?.scrollTo({ left: link.offsetLeft - innerWidth / 3 });
  }, [page]);
  return (
    <>
      <header class="masthead">
        <button class="skip" onClick={() => document.querySelector("main")?.focus()}>
          Skip to the page
        </button>
        <a class="brand" href={linkTo(HOME_PAGE)}>
          <img src={icon} alt="" width={26} height={26} />
          shufflelab
        </a>
        <nav aria-label="Pages" ref={menu}>
          {PAGES.map(({ name, title }) => (
            <a key={name} href={linkTo(name)} aria-current={name === page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <div class="preferences">
          <WorkspaceMenu />
          <Segments
            label="Units"
            value={units.value}
            choices={{ inches: "in", metric: "mm" }}
            onChange={setUnits}
          />
          <button
            class="quiet"
            onClick={toggleTheme}
            aria-label={`Switch to the ${theme.value === "dark" ? "light" : "dark"} theme`}
          >
            <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
              <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
              <path d="M8 1.5a6.500 6.500 0 0 1 0 13z" fill="currentColor" />
            </svg>
          </button>
        </div>
      </header>
      <main tabIndex={-1}>
        {isStorageFailing.value && (
          <p class="alert storage" role="alert">
            This browser's storage is full or blocked, so your work will last only until this tab is
            closed. To keep it, use Export everything in the Workspace menu.
          </p>
        )}
        <LoadedPage key={page} name={page} />
      </main>
      <footer class="colophon">
        {!hasWasmSimd() && (
          <p>
            This browser has no WebAssembly with SIMD, so shots run on the kernel's TypeScript twin.
            The results are the same, and take longer.
          </p>
        )}
        <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}
