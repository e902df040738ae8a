package cathode.benchmark.vscode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;

/** Cathode with its default settings. */
record CathodeEditor(Workbench workbench) implements EditorTool {
  @Override
  public void palette(String title) {
    workbench.commandPalette().run(title);
  }

  @Override
  public void expectStatus(String text) {
    assertThat(workbench.statusBar().item(text)).isVisible();
  }

  @Override
  public void quickOpen(String file) {
    workbench.quickOpen().open(file);
  }

  @Override
  public String read() {
    return workbench.textEditor().text().get();
  }

  @Override
  public void replace(String text) {
    workbench.textEditor().setText(text);
  }

  @Override
  public void save() {
    workbench.textEditor().save();
  }

  @Override
  public void greet(String name) {
    Webview form = workbench.webviewPanel("Form");
    form.locator("#name").fill(name);
    form.locator("#greet").click();
    assertThat(form.locator("#greeting")).hasText("Hello " + name);
  }

  @Override
  public void closeEditors() {
    workbench.editors().closeAll();
  }
}
