const vscode = require("vscode");

/** @typedef {{title: string, when: string}} Task */

const TIMES = ["Today", "Later"];

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  /** @type {Task[]} */
  let tasks = [];
  const changed = new vscode.EventEmitter();
  const status = vscode.window.createStatusBarItem("count");
  const log = vscode.window.createOutputChannel("Checklist");

  /** @param {Task[]} next */
  function show(next) {
    tasks = next;
    changed.fire(undefined);
    status.text = `$(checklist) ${tasks.length} to do`;
    status.show();
  }

  /** @type {vscode.TreeDataProvider<string | Task>} */
  const tree = {
    onDidChangeTreeData: changed.event,
    getChildren: (time) =>
      time ? tasks.filter((task) => task.when === time) : TIMES.filter((when) => tasks.some((task) => task.when === when)),
    getTreeItem: (item) =>
      typeof item === "string"
        ? { label: item, collapsibleState: vscode.TreeItemCollapsibleState.Expanded }
        : { label: item.title, contextValue: "task" },
  };

  const commands = {
    async add() {
      const validateInput = (/** @type {string} */ text) => (tasks.some((task) => task.title === text) ? "That is on the list." : null);
      const title = await vscode.window.showInputBox({ prompt: "What is there to do?", validateInput });
      const when = title && (await vscode.window.showQuickPick(TIMES));
      if (when) show([...tasks, { title, when }]);
    },
    /** @param {Task} task */
    async finish(task) {
      show(tasks.filter((other) => other !== task));
      log.appendLine(`Finished ${task.title}`);
      if (await vscode.window.showInformationMessage(`Finished ${task.title}`, "Undo")) show([...tasks, task]);
    },
    /** @param {Task} task */
    postpone: (task) => show(tasks.map((other) => (other === task ? { ...task, when: "Later" } : other))),
    async clear() {
      if (await vscode.window.showWarningMessage("Clear the checklist?", { modal: true }, "Clear")) show([]);
    },
    /** @param {Task[]} imported */
    import: (imported) => show(imported),
  };

  context.subscriptions.push(
    status,
    log,
    vscode.window.registerTreeDataProvider("checklist.tasks", tree),
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`checklist.${name}`, run)),
  );
};
