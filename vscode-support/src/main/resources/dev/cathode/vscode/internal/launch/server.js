// Runs code-server in this process. Its own entry point would load it twice, to be able to relaunch it.
const { subscribe } = require("node:diagnostics_channel");
const path = require("node:path");

const [root, compileCache, ...args] = process.argv.slice(2);

// Node.js has this cache from version 22.
const modules = /** @type {{ enableCompileCache?: (folder: string) => void, flushCompileCache?: () => void }} */ (
  /** @type {unknown} */ (require("node:module"))
);
modules.enableCompileCache?.(compileCache);

subscribe("http.server.request.start", (message) => {
  const { request } = /** @type {{ request: import("node:http").IncomingMessage }} */ (message);
  // Packing the workbench takes far longer than sending it over loopback.
  delete request.headers["accept-encoding"];
  // The server is killed in the end, so it stores the cache now that it has loaded VS Code.
  if (request.headers.accept?.startsWith("text/css")) setImmediate(() => modules.flushCompileCache?.());
});

async function serve() {
  const { parse, readConfigFile, setDefaults } = require(path.join(root, "out/node/cli.js"));
  const { runCodeServer } = require(path.join(root, "out/node/main.js"));
  const given = parse(args);
  // What the entry point would set. Without the first, VS Code starts a second server of its own.
  process.env.CODE_SERVER_PARENT_PID = String(process.ppid);
  process.env.NODE_EXEC_PATH = process.execPath;
  await runCodeServer(await setDefaults(given, await readConfigFile(given.config)));
}

serve().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
