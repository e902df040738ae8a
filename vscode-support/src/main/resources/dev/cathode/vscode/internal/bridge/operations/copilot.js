// Puts Copilot Chat on a model of the test's own, which needs no sign-in.
const vscode = require("vscode");

const MODEL = { vendor: "customendpoint", id: "scripted" };
const { executeCommand } = vscode.commands;
const copilot = () => vscode.extensions.getExtension("GitHub.copilot-chat");

/** A new profile has the extension disabled, until the user signs in or manages the models. */
exports.enable = async () => {
  if (copilot() || !(await vscode.commands.getCommands()).includes("workbench.action.chat.manage")) return;
  await executeCommand("workbench.action.chat.manage");
  await executeCommand("workbench.action.closeActiveEditor");
};

exports.takesCustomEndpoint = () => {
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
