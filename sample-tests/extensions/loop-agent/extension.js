const { randomUUID } = require("node:crypto");
const { readFileSync } = require("node:fs");
const vscode = require("vscode");
const { Conversation } = require("./agent/conversation.js");

/** @returns {import("./agent/conversation.js").Options} */
function readOptions() {
  const settings = vscode.workspace.getConfiguration("loopagent");
  return {
    baseUrl: settings.get("model.baseUrl", ""),
    model: settings.get("model.name", ""),
    apiKey: settings.get("model.apiKey", ""),
    maxSteps: settings.get("maxSteps", 50),
    root: vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? "",
  };
}

/**
 * @param {vscode.Webview} webview
 * @param {vscode.Uri} folder
 */
function page(webview, folder) {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return readFileSync(vscode.Uri.joinPath(folder, "chat.html").fsPath, "utf8")
    .replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`)
    .replace(/(href|src)="(.+?)"/g, (_, attribute, file) => {
      return `nonce="${nonce}" ${attribute}="${webview.asWebviewUri(vscode.Uri.joinPath(folder, file))}"`;
    });
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  const folder = vscode.Uri.joinPath(context.extensionUri, "ui");
  /** @type {vscode.WebviewViewProvider} */
  const provider = {
    resolveWebviewView(view) {
      const conversation = new Conversation(readOptions, (event) => view.webview.postMessage(event));
      view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
      view.webview.onDidReceiveMessage((command) => conversation.handle(command));
      view.onDidDispose(() => conversation.handle({ type: "stop" }));
      view.webview.html = page(view.webview, folder);
    },
  };
  context.subscriptions.push(
    vscode.window.registerWebviewViewProvider("loopagent.chat", provider, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
  );
};
