"use strict";
// Has a command and a chat turn that never end, and on request signals its host as it starts.
const vscode = require("vscode");

exports.activate = () => {
  if (process.env.SIGNAL_AT_START) process.kill(process.pid, process.env.SIGNAL_AT_START);
  vscode.commands.registerCommand("busy.work", () => new Promise(() => {}));
  vscode.window.registerWebviewViewProvider("busy.chat", {
    resolveWebviewView({ webview }) {
      webview.options = { enableScripts: true };
      webview.onDidReceiveMessage(() => webview.postMessage("Good mor"));
      webview.html = `<input><main></main><script>
        const host = acquireVsCodeApi();
        const log = document.querySelector("main");
        onkeydown = ({ key }) => key === "Enter" && host.postMessage("prompt");
        onmessage = ({ data }) => (log.innerHTML += "<article><p>" + data + "</p><progress></progress></article>");
        document.addEventListener("input", () => log.replaceChildren());
      </script>`;
    },
  });
};
