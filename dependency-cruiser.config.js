// Imports run one way: down each of these lists. docs/architecture.md explains them.
const PACKAGES = [
  "apps/",
  "packages/studio/",
  "packages/cluster/",
  "packages/profile/",
  "packages/core/",
];
const CORE_FOLDERS = [
  "entries",
  "worker",
  "checkpoint",
  "puzzles",
  "table",
  "count",
  "estimate",
  "solve",
  "drawing",
  "search",
  "notation",
  "parallel",
  "board",
  "rules",
  "base",
].map((folder) => `packages/core/src/${folder}/`);

const TESTS = "[.](test|spec)[.]tsx?$|/(test|testing)/";

function downwardsOnly(layers) {
  return layers.slice(1).map((layer, index) => ({
    name: "imports-run-one-way",
    severity: "error",
    from: { path: `^${layer}`, pathNot: TESTS },
    to: { path: layers.slice(0, index + 1).map((above) => `^${above}`) },
  }));
}

export default {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      // The page's table of views fetches each one later, and they in turn use the page.
      to: { circular: true, viaOnly: { pathNot: "^apps/web/src/views/views[.]ts$" } },
    },
    ...downwardsOnly(PACKAGES),
    ...downwardsOnly(CORE_FOLDERS),
    {
      name: "apps-stand-apart",
      severity: "error",
      from: { path: "^apps/([^/]+)/" },
      to: { path: "^apps/", pathNot: "^apps/$1/" },
    },
    {
      name: "checkpoints-need-node",
      severity: "error",
      from: { path: "^packages/core/src/", pathNot: [TESTS, "/checkpoint(/|[.]ts$)"] },
      to: { path: "^packages/core/src/checkpoint/" },
    },
    {
      name: "runs-in-browsers",
      severity: "error",
      from: {
        path: "^(packages/(core|profile|studio)|apps/web)/src/",
        pathNot: [
          TESTS,
          "/core/src/checkpoint/",
          "/profile/src/(node|confinement)/|/(toolchain|node|node-main)[.]ts$|/profile/src/index[.]ts$",
          "/parallel/platform[.]ts$",
        ],
      },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/dist/|/generated/" },
    exclude: { path: "/fixtures/|/test-results/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
