// The bare Electron app that shows code-server's workbench.
const { app, BrowserWindow, Menu, session } = require("electron");

const url = process.env.WORKBENCH_URL ?? "";
const password = process.env.WORKBENCH_PASSWORD ?? "";
// The step between two zoom levels is that of the desktop editor.
const zoomFactor = 1.2 ** Number(process.env.WORKBENCH_ZOOM_LEVEL);

// That way of fetching parses a module even when its compiled code is in the cache.
app.commandLine.appendSwitch("disable-features", `BackgroundResourceFetch,${app.commandLine.getSwitchValue("disable-features")}`);

// The default menu would take keys such as Ctrl+W and Ctrl+R from the workbench.
Menu.setApplicationMenu(null);

app.on("web-contents-created", (_event, contents) => {
  contents.on("will-prevent-unload", (event) => event.preventDefault());
  contents.setWindowOpenHandler((request) => ({
    action: request.url === "about:blank" || new URL(request.url).origin === new URL(url).origin ? "allow" : "deny",
  }));
});

app.whenReady().then(async () => {
  session.defaultSession.setSpellCheckerLanguages([]);
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    useContentSize: true,
    webPreferences: { spellcheck: false, backgroundThrottling: false, zoomFactor, v8CacheOptions: "bypassHeatCheck" },
  });
  await session.defaultSession.cookies.set({ url, name: "code-server-session", value: password, httpOnly: true, sameSite: "strict" });
  await window.loadURL(url).catch((error) => {
    if (error.code === "ERR_ABORTED") return;
    console.error(`Cannot load the workbench: ${error.message}`);
    app.exit(1);
  });
});
