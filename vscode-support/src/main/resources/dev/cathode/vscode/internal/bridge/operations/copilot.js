// Puts Copilot Chat on a model of the test's own, which needs no sign-in.
const vscode = require("vscode");

const MODEL = { vendor: "customendpoint", id: "scripted" };
const { executeCommand } = vscode.commands;
const copilot = () => vscode.extensions.getExtension("GitHub.copilot-chat");

const MANAGE = "workbench.action.chat.manage";
let managed = false;

/**
 * Tells whether Copilot is there and takes a custom endpoint. A new profile has it disabled until
 * the user signs in or manages the models, and the command for that appears after the start.
 */
exports.enable = async () => {
  if (!managed && !copilot() && (await vscode.commands.getCommands()).includes(MANAGE)) {
    await executeCommand(MANAGE);
    await executeCommand("workbench.action.closeActiveEditor");
    managed = true;
  }
  /** @type {{vendor: string}[]} */
  const providers = copilot()?.packageJSON.contributes.languageModelChatProviders ?? [];
  return providers.some(({ vendor }) => vendor === MODEL.vendor);
};

/** @param {string} url */
function addModel(url) {
  const abilities = { toolCalling: true, thinking: true, vision: false, maxInputTokens: 1e6, maxOutputTokens: 64000 };
  return executeCommand("lm.addLanguageModelsProviderGroup", {
    name: "Cathode",
    vendor: MODEL.vendor,
    apiType: "chat-completions",
    models: [{ id: MODEL.id, name: "Scripted", url, ...abilities }],
  });
}

/** @param {string} url */
exports.open = async (url) => {
  await copilot()?.activate();
  if ((await vscode.lm.selectChatModels(MODEL)).length === 0) await addModel(url);
  await executeCommand("workbench.action.chat.open");
  await executeCommand("workbench.action.chat.newChat");
  await executeCommand("workbench.action.chat.open", { mode: "agent", modelSelector: MODEL });
};
