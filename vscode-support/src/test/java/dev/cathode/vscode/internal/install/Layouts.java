package dev.cathode.vscode.internal.install;

import dev.cathode.internal.install.Packed;

/** The files of an editor, as each way of shipping it lays them out. */
final class Layouts {
  private Layouts() {}

  static Packed linux(String version) {
    return app("VSCode-linux-x64/resources/app", version)
        .program("VSCode-linux-x64/code")
        .program("VSCode-linux-x64/bin/code");
  }

  static Packed windows(String version, String versionFolder) {
    return app(versionFolder + "resources/app", version)
        .program("Code.exe")
        .program("bin/code.cmd");
  }

  static Packed mac(String version, String executable) {
    String contents = "Visual Studio Code.app/Contents/";
    return app(contents + "Resources/app", version)
        .bundle("Visual Studio Code.app", executable)
        .program(contents + "Resources/app/bin/code")
        .file(contents + "Frameworks/E.framework/Versions/A/E", "library")
        .link(contents + "Frameworks/E.framework/Versions/Current", "A");
  }

  static Packed codeServer(String root, String version) {
    return app(root + "/lib/vscode", version).program(root + "/out/node/entry.js");
  }

  static Packed app(String folder, String version) {
    return new Packed()
        .file(folder + "/package.json", "{\"version\": \"" + version + "\"}")
        .file(
            folder + "/product.json",
            """
            {"nameShort": "Code", "nameLong": "Visual Studio Code", "applicationName": "code"}
            """);
  }
}
