"use strict";

const vscode = require("vscode");

exports.activate = () => {
  vscode.window.registerWebviewViewProvider("probe.view", {
    resolveWebviewView(view) {
      view.webview.html = "<h1>Probe view</h1>";
    },
  });
  vscode.commands.registerCommand("probe.fail", () => {
    throw new Error("Refused the key " + vscode.workspace.getConfiguration("probe").get("apiKey"));
  });
};
