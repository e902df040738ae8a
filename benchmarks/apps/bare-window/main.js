// Shows code-server with no help from Cathode.
const { app, BrowserWindow, session } = require("electron");

app.whenReady().then(async () => {
  const url = process.env.EDITOR_URL;
  await session.defaultSession.cookies.set({ url, name: "code-server-session", value: process.env.HASHED_PASSWORD });
  await new BrowserWindow({ width: 1280, height: 800 }).loadURL(url);
});
