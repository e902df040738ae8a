package cathode.benchmark.vscode;

/** A test tool with VS Code open on the counter extension and the notes. */
interface EditorTool {
  void palette(String title);

  void expectStatus(String text);

  /** Opens the file through Quick Open, and waits for its tab. */
  void quickOpen(String file);

  String read();

  void replace(String text);

  void save();

  /** Fills in the form's webview, clicks, and waits for the greeting. */
  void greet(String name);

  void closeEditors();
}
