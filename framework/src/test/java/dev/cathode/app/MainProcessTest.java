package dev.cathode.app;

import static dev.cathode.stage.Stage.SITE;
import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.console.ConsoleLog;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
@Tag("conformance")
class MainProcessTest {
  private final Page page = show("<button oncontextmenu=\"ipc.send('menu')\">Go</button>");
  private final MainProcess main = Stage.app().main();

  @Test
  void evaluatesWithElectronAtHand() {
    assertThat(main.evaluate("({ app }, tail) => app.getName() + tail", "!")).isEqualTo("stage!");
    assertThat(main.evaluate("require('./package.json').version + electron.app.isReady()"))
        .isEqualTo("1.0.0true");
    assertThat(
            main.evaluate(
                Long.class, "async ({ app }) => { await app.whenReady(); return process.pid }"))
        .isEqualTo(Stage.app().pid());
    main.evaluate("() => { setTimeout(() => globalThis.late = 5, 30) }");
    assertThat(main.waitFor("globalThis.late")).isEqualTo(5);
    assertThatThrownBy(() -> main.evaluate("electron.nothing.here"))
        .hasMessageContaining("TypeError");
  }

  @Test
  void workerThreadsRun() {
    String worker = "require('node:worker_threads').parentPort.postMessage(7)";

    assertThat(
            main.evaluate(
                "(_, code) => require('node:events').once(new (require('node:worker_threads').Worker)(code, {eval: true}), 'message')",
                worker))
        .isEqualTo(List.of(7));
  }

  @Test
  void clicksAnItemWithARole() {
    Page form = show("<input value=text>");
    main.evaluate(
        "({ Menu }) => Menu.setApplicationMenu(Menu.buildFromTemplate([{role: 'editMenu'}]))");
    form.locator("input").focus();

    main.menu().click("Edit", "Select All");
    main.menu().click("Edit", "Delete");

    assertThat(form.locator("input")).hasValue("");
  }

  @Test
  void answersNativeDialogsAndRecordsThem(@TempDir Path folder) {
    Path file = folder.resolve("a b.txt");
    main.dialogs().answerOpen(file).answerSave(file).answerMessage("Discard");
    assertThat(
            main.evaluate(
                "async ({ dialog, BrowserWindow }) => (await dialog.showOpenDialog(BrowserWindow.fromId(1), {title: 'Pick'})).filePaths"))
        .isEqualTo(List.of(file.toString()));
    assertThat(main.evaluate("electron.dialog.showSaveDialogSync({})")).isEqualTo(file.toString());
    String ask =
        "electron.dialog.showMessageBoxSync({message: 'Save?', buttons: ['Save', '&Discard', 'Cancel']})";
    assertThat(main.evaluate(ask)).isEqualTo(1);
    assertThat(main.evaluate(ask)).as("no answer left").isEqualTo(2);
    assertThat(main.evaluate("electron.dialog.showOpenDialog({})"))
        .isEqualTo(Map.of("canceled", true, "filePaths", List.of()));
    assertThat(main.dialogs().calls())
        .hasSize(5)
        .first()
        .isEqualTo(new DialogCall(DialogCall.Kind.OPEN, Map.of("title", "Pick")));
    assertThat(main.dialogs().waitForCall(DialogCall.Kind.MESSAGE).message()).isEqualTo("Save?");

    main.dialogs().answerMessage("Delete");
    assertThatThrownBy(
            () -> {
              main.evaluate(ask);
              page.locator("button").click();
            })
        .hasMessageContaining("no button \"Delete\"");
  }

  @Test
  void aMessageBoxWithNoAnswerDoesNotTakeItsDefaultButton() {
    assertThat(
            main.evaluate(
                "electron.dialog.showMessageBoxSync({message: 'Sure?', buttons: ['Delete', 'Keep'], defaultId: 0})"))
        .isEqualTo(1);
  }

  @Test
  void recordsExternalUrlsWithoutOpeningThem() {
    String url = SITE.page("");
    main.evaluate("({ shell }, url) => shell.openExternal(url)", url);
    assertThat(main.waitForOpenedUrl("127.0.0.1")).isEqualTo(url);
    assertThat(main.openedUrls()).containsExactly(url);
  }

  @Test
  void readsAndClicksTheApplicationMenu() {
    main.evaluate(
        """
        ({ Menu }) => Menu.setApplicationMenu(Menu.buildFromTemplate([{label: '&File', submenu: [
          {label: 'Export…', accelerator: 'CmdOrCtrl+E', click: (item, window) => globalThis.exported = window.id},
          {type: 'separator'}, {label: 'Wrap', id: 'wrap', type: 'checkbox'}, {label: 'Print', enabled: false}]}]))""");
    Menu menu = main.menu();
    assertThat(menu.item("File").items())
        .extracting(MenuItem::label)
        .containsExactly("Export…", "Wrap", "Print");
    assertThat(menu.item("File", "Print").enabled()).isFalse();
    menu.click("File", "Export...");
    assertThat(main.evaluate("exported")).isEqualTo(1);
    menu.click("File", "wrap");
    assertThat(menu.item("File", "Wrap").checked()).isTrue();
    assertThatThrownBy(() -> menu.click("File")).hasMessageContaining("is a submenu");
    assertThatThrownBy(() -> menu.item("Edit")).hasMessageContaining("only [File]");
  }

  @Test
  void readsAndClicksAContextMenu() {
    main.evaluate(
        """
        ({ Menu, ipcMain }) => { ipcMain.once('menu', () => Menu.buildFromTemplate([
          {label: 'Remove', click: () => globalThis.removed = true}]).popup({callback: () => globalThis.menuClosed = true})) }""");
    page.locator("button").rightClick();
    assertThat(main.contextMenu().items()).extracting(MenuItem::label).containsExactly("Remove");
    main.contextMenu().click("Remove");
    assertThat(main.evaluate("removed && menuClosed")).isEqualTo(true);
  }

  @Test
  void closingAnotherMenuLeavesTheContextMenuOpen() {
    main.evaluate(
        "({ Menu }) => { Menu.buildFromTemplate([{label: 'Stay'}]).popup(); new Menu().closePopup() }");

    assertThat(main.contextMenu().items()).extracting(MenuItem::label).containsExactly("Stay");
  }

  @Test
  void aMenuActsOnAWindowThatIsNoBrowserWindow() {
    main.evaluate(
        """
        ({ BaseWindow, Menu }) => {
          Menu.setApplicationMenu(Menu.buildFromTemplate([{label: 'File', submenu: [{role: 'close', label: 'Close'}]}]));
          globalThis.bare = new BaseWindow();
        }""");
    main.waitFor("bare.isVisible() && (electron.BaseWindow.getFocusedWindow() ?? bare) === bare");

    main.menu().click("File", "Close");

    main.waitFor("bare.isDestroyed()");
    assertThat(page.locator("button")).isVisible();
  }

  @Test
  void anEmittedMessageReachesTheListenersOfAWindowAndItsFrame() {
    main.evaluate(
        """
        ({ BrowserWindow }) => {
          const contents = BrowserWindow.fromId(1).webContents;
          globalThis.heard = [];
          contents.ipc.once('own', (event) => event.sender.sendToFrame([event.processId, event.frameId], 'back', [...heard, 'window']));
          contents.mainFrame.ipc.once('own', () => heard.push('frame'));
        }""");
    page.evaluate("ipc.on('back', order => document.title = order)");

    main.ipc().emit(page, "own");

    assertThat(page).hasTitle("frame,window");
  }

  @Test
  void sendsAndObservesIpc() {
    main.evaluate(
        "({ ipcMain }) => { ipcMain.handle('add', (_, a, b) => a + b); ipcMain.on('ping', (event, n) => event.reply('pong', n + 1)) }");
    page.evaluate("ipc.on('pong', n => document.title = n)");
    assertThat(page.evaluate("ipc.invoke('add', 1, 2)")).isEqualTo(3);
    page.evaluate("ipc.send('note', {a: 1})");
    assertThat(main.ipc().waitForMessage("note").args()).containsExactly(Map.of("a", 1));
    main.ipc().send(page, "pong", 7);
    assertThat(page).hasTitle("7");
    main.ipc().emit(page, "ping", 1);
    assertThat(page).hasTitle("2");
    assertThat(main.ipc().messages())
        .contains(
            new IpcMessage(IpcMessage.Kind.INVOKED, "add", List.of(1, 2)),
            new IpcMessage(IpcMessage.Kind.TO_RENDERER, "pong", List.of(7)));
    page.evaluate("ipc.send('ping', 40)");
    assertThat(main.ipc().waitForMessage(message -> message.args().equals(List.of(41))).channel())
        .isEqualTo("pong");
  }

  @Test
  void savesADownload() {
    Page links = show("<a download='list.csv' href=" + SITE.file("text/csv", "a,b") + ">Get</a>");
    Download download = main.waitForDownload(() -> links.locator("a").click());
    assertThat(download.suggestedFilename()).isEqualTo("list.csv");
    assertThat(download.path()).hasContent("a,b");
  }

  @Test
  void keepsItsConsoleAndUncaughtErrors() {
    main.evaluate(
        "() => { console.warn('careful'); setTimeout(() => { throw new Error('thrown late') }); Promise.reject(new Error('rejected')) }");
    ConsoleLog console = Stage.app().console();
    assertThat(console.waitForMessage("careful"))
        .isEqualTo(
            new ConsoleMessage(
                ConsoleMessage.Kind.WARNING, "careful", ConsoleMessage.MAIN_PROCESS));
    assertThat(console.waitForMessage("thrown late").kind())
        .isEqualTo(ConsoleMessage.Kind.UNCAUGHT);
    assertThat(console.waitForMessage("rejected").kind()).isEqualTo(ConsoleMessage.Kind.UNCAUGHT);
    assertThat(main.evaluate("1")).isEqualTo(1);
  }
}
