const net = require("node:net");
const vscode = require("vscode");

const FORM = `<input id="name"><button id="greet">Greet</button><p id="greeting"></p>
  <script>greet.onclick = () => (greeting.textContent = "Hello " + document.getElementById("name").value)</script>`;

exports.activate = () => {
  const item = vscode.window.createStatusBarItem("count");
  let count = 0;
  vscode.commands.registerCommand("counter.count", () => {
    item.text = `Counted ${++count}`;
    item.show();
  });
  vscode.commands.registerCommand("counter.form", () => {
    const panel = vscode.window.createWebviewPanel("form", "Form", vscode.ViewColumn.One, { enableScripts: true });
    panel.webview.html = FORM;
  });
  // Tells the benchmark that it is active, in the same way with and without Cathode.
  if (process.env.ACTIVE_PORT) net.connect(Number(process.env.ACTIVE_PORT), "127.0.0.1").on("error", () => {});
};
