import dev.cathode.vscode.*;

VsCode editor = tools.editor();
Workbench workbench = editor.workbench();
