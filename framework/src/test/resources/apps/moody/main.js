// An app that misbehaves in the way that the MOOD variable names.
const { app, BrowserWindow, dialog, powerMonitor, shell } = require("electron");
const { spawn } = require("node:child_process");

function open(title, more = "") {
  const window = new BrowserWindow({ width: 500, height: 300, webPreferences: { spellcheck: false } });
  const body = `<title>${title}</title><button onclick="this.textContent = confirm('Sure?')">Ask</button><p>${process.env.NODE_OPTIONS ?? "none"}${more}`;
  window.loadURL(`data:text/html;charset=utf-8,${encodeURIComponent(body)}`);
  return window;
}

const beforeReady = {
  throws() {
    throw new Error("no database");
  },
  exits() {
    console.error("the licence has expired");
    app.exit(7);
  },
  locks: () => app.requestSingleInstanceLock() || app.exit(0),
  cancelsQuit: () => app.on("before-quit", (event) => event.preventDefault()),
  spawns() {
    globalThis.child = spawn("sleep", ["600"], { detached: true, stdio: "inherit" }).pid;
  },
};

const whenReady = {
  splashes() {
    const splash = open("Splash");
    splash.on("closed", () => setTimeout(() => open("Main"), 500));
    globalThis.endSplash = () => splash.close();
  },
  hidesOnClose() {
    const window = open("Main");
    window.on("close", (event) => {
      event.preventDefault();
      window.hide();
    });
  },
  asksAtStart() {
    dialog.showMessageBoxSync({ message: "Restore the last session?", buttons: ["Yes", "No"] });
    shell.openExternal("https://example.invalid/welcome");
    open("Main");
  },
  opensFileDialog() {
    const window = open("Main");
    dialog.showOpenDialog(window, {}).finally(() => console.log("the dialog closed"));
    window.webContents.once("did-finish-load", () => window.webContents.executeJavaScript("document.title = 'Asking'"));
  },
  staysInTray() {},
  throwsWhenReady() {
    throw new Error("no config");
  },
  tellsItsProcesses() {
    // A round trip to the display, as a real app makes all the time.
    setInterval(() => powerMonitor.getSystemIdleTime(), 20);
    const tell = (renderer) => console.log(`processes ${process.pid} ${renderer} ${process.env.XAUTHORITY}`);
    if (process.env.START === "no window") return tell("none");
    const stall = process.env.START === "endless load" ? "<script>console.log('stalling'); for (;;);</script>" : "";
    const { webContents } = open("Main", stall);
    webContents.once(stall ? "console-message" : "did-finish-load", () => tell(webContents.getOSProcessId()));
  },
};

beforeReady[process.env.MOOD]?.();
app.on("window-all-closed", () => {});
app.whenReady().then(whenReady[process.env.MOOD] ?? (() => open("Main")));
