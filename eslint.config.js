import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** Imports run one way. A folder may import from the layers before its own. */
const LAYERS = [
  ["maths"],
  ["model"],
  ["engine", "theory", "workers"],
  ["tables"],
  ["plot"],
  ["study"],
  ["cli"],
  ["features"],
];
/** Within a layer, what a folder may not import. Theory judges the engine, and the pool knows no job. */
const STRANGERS = {
  engine: ["theory", "workers"],
  theory: ["engine", "workers"],
  workers: ["engine", "theory"],
};
const NOT_PRODUCT = ["scripts", "tests"];
const NOT_LIBRARY = ["web", "notebooks", ...NOT_PRODUCT];

const outOf = (folders) => ({
  regex: `^(\\.\\./)+(analysis/)?(${folders.join("|")})/`,
  message: "Imports run one way: see docs/architecture.md.",
});
const NODE = { regex: "^node:", message: "This code must also run in a browser." };
const banning = (files, ...patterns) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const layering = [
  banning("analysis/*", outOf(NOT_LIBRARY), NODE, {
    regex: "^\\./(cli|browser)/",
    message: "The library runs with or without a page.",
  }),
  ...LAYERS.flatMap((layer, depth) =>
    layer.map((folder) =>
      banning(
        `analysis/${folder}/**`,
        outOf([...LAYERS.slice(depth + 1).flat(), ...(STRANGERS[folder] ?? []), ...NOT_LIBRARY]),
        ...(["cli", "workers", "features"].includes(folder) ? [] : [NODE]),
      ),
    ),
  ),
  banning("analysis/cli/main.ts", outOf(NOT_LIBRARY)),
  banning("web/**", outOf(["cli", ...NOT_PRODUCT]), NODE),
  banning("notebooks/**", {
    regex: "^(\\.\\./|/|#|shufflelab/(?!browser$))",
    message: 'Notebooks use only "shufflelab" and "shufflelab/browser".',
  }),
];

const FEATURES = readdirSync(new URL("analysis/features", import.meta.url)).filter(
  (name) => !name.includes("."),
);
/** The lists, and the public API, name what they need. My table is the page of two features. */
const insiders = (feature) => [
  ...["analysis/{index,lab,worker}.ts", "analysis/features/*.ts"],
  ...[`analysis/features/${feature}/**`, `web/pages/${feature === "survey" ? "fit" : feature}/**`],
];
const doors = FEATURES.map((feature) => ({
  files: ["{analysis,web}/**/*.{ts,tsx}"],
  ignores: insiders(feature),
  plugins: { [feature]: { rules: { door: importX.rules["no-restricted-paths"] } } },
  rules: {
    [`${feature}/door`]: [
      "error",
      {
        basePath: import.meta.dirname,
        zones: [
          {
            target: ".",
            from: `analysis/features/${feature}`,
            except: ["index.ts", "command.ts"],
            message: "A feature is reached through its index.ts.",
          },
        ],
      },
    ],
  },
}));
/** A plank's `kind` may be "survey" too, so only a study's or a result's is looked at. */
const BY_NAME = {
  selector:
    "BinaryExpression[left.object.name=/^(study|result)$/][left.property.name='kind'][right.type='Literal']",
  message: "Nothing outside a feature branches on its name: give its kind a member.",
};

const PAGE_GLOBALS = Object.keys(globals.browser).filter(
  (name) => !(name in globals.worker || name in globals.node),
);

const VARIES = "Its last bits differ between JavaScript engines. Use analysis/maths.";
const UNPORTABLE_MATHS =
  "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log1p log2 log10 pow hypot cbrt random".split(
    " ",
  );

export default defineConfig(
  globalIgnores(["dist", "coverage", "analysis/**/{kernel,text}-bytes.ts"]),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error" },
  },
  {
    files: ["{analysis,web,notebooks}/**/*.{ts,tsx}", "*.config.ts", "scripts/*.js"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unnecessary-condition": [
        "error",
        { allowConstantLoopConditions: "only-allowed-literals" },
      ],
    },
  },
  // asc is the type checker here: TypeScript takes f64 and i32 for the same type.
  {
    files: ["assembly/**/*.ts"],
    extends: [typescript.configs.strict],
    rules: { "no-constant-condition": ["error", { checkLoops: "allExceptWhileTrue" }] },
  },
  {
    files: ["analysis/{maths,model,engine,theory,tables,study,features}/**"],
    ignores: [
      "analysis/features/{figure,*/charts}/**",
      "analysis/features/**/{charts,*-chart,text,section}.ts",
    ],
    rules: {
      "no-restricted-properties": [
        "error",
        ...UNPORTABLE_MATHS.map((property) => ({ object: "Math", property, message: VARIES })),
      ],
      "no-restricted-syntax": ["error", { selector: "[operator=/^\\*\\*/]", message: VARIES }],
    },
  },
  {
    files: ["analysis/**"],
    ignores: ["analysis/plot/browser/**"],
    rules: { "no-restricted-globals": ["error", ...PAGE_GLOBALS] },
  },
  layering,
  doors,
  {
    files: [
      "analysis/{cli,features/figure}/**",
      "analysis/*.ts",
      "analysis/features/*.ts",
      "web/**",
    ],
    ignores: ["web/pages/*/**"],
    rules: { "no-restricted-syntax": ["error", BY_NAME] },
  },
  {
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx", ".js"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx", ".js"] })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true, includeTypes: true }] },
  },
);
