// Runs steps with ExTester's page objects: a JSON array [step, ...arguments] on each line of stdin.
// Usage: node extester.js DEBUGGER_ADDRESS VSCODE_VERSION CHROMEDRIVER
const readline = require("node:readline");
const { getLocatorsPath } = require("@redhat-developer/locators");
const { EditorView, StatusBar, TextEditor, WebView, Workbench, initPageObjects } = require("@redhat-developer/page-objects");
const { By, until } = require("selenium-webdriver");
const chrome = require("selenium-webdriver/chrome");

const [address, version, chromedriver] = process.argv.slice(2);
const driver = chrome.Driver.createSession(
  new chrome.Options().debuggerAddress(address),
  new chrome.ServiceBuilder(chromedriver).addArguments("--disable-build-check").build(),
);
initPageObjects(version, "1.37.0", getLocatorsPath(), driver, "vscode");

const PATIENCE = 20000;
const eventually = (condition) => driver.wait(condition, PATIENCE);

const steps = {
  attach: () => driver.getSession(),
  palette: (title) => new Workbench().executeCommand(title),
  expectStatus: (text) => eventually(async () => (await new StatusBar().getText()).includes(text)),
  async quickOpen(file) {
    const prompt = await new Workbench().openCommandPrompt();
    await prompt.setText(file);
    await prompt.selectQuickPick(file);
    await eventually(async () => (await (await new EditorView().getActiveTab())?.getTitle()) === file);
  },
  read: () => new TextEditor().getText(),
  replace: (text) => new TextEditor().setText(text),
  save: () => new TextEditor().save(),
  async greet(name) {
    await eventually(async () => (await new EditorView().getOpenEditorTitles()).includes("Form"));
    const view = new WebView();
    await view.switchToFrame();
    const field = await driver.wait(until.elementLocated(By.css("#name")), PATIENCE);
    await field.clear();
    await field.sendKeys(name);
    await (await view.findWebElement(By.css("#greet"))).click();
    await eventually(until.elementTextIs(await view.findWebElement(By.css("#greeting")), `Hello ${name}`));
    await view.switchBack();
  },
  closeEditors: () => new EditorView().closeAllEditors(),
};

async function serve() {
  try {
    for await (const line of readline.createInterface({ input: process.stdin })) {
      const [step, ...args] = JSON.parse(line);
      const result = await steps[step](...args);
      console.log(JSON.stringify(typeof result === "string" ? result : ""));
    }
  } finally {
    await driver.quit();
  }
}

serve();
