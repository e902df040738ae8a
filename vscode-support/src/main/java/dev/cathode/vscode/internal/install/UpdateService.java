package dev.cathode.vscode.internal.install;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Archive;
import dev.cathode.internal.install.Download;
import dev.cathode.internal.install.Downloader;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Microsoft's download service for VS Code, or a mirror of it. */
final class UpdateService {
  private final URI base;
  private final Machine machine;
  private final Downloader downloader;

  UpdateService(Settings settings, Machine machine) {
    this.base = settings.get(Setting.VSCODE_MIRROR);
    this.machine = machine;
    this.downloader = new Downloader(settings, machine);
  }

  /** The newest release that is wanted. */
  EditorVersion resolve(Wanted wanted) {
    if (wanted.isWhole()) {
      return EditorVersion.parse(wanted.numbers());
    }
    List<EditorVersion> releases = releases(wanted);
    return releases.stream()
        .filter(wanted::accepts)
        .max(Comparator.naturalOrder())
        .orElseThrow(
            () ->
                new LaunchException(
                    "%s has no such release. Its newest are %s."
                        .formatted(WebAddress.redact(base), releases.stream().limit(3).toList())));
  }

  private List<EditorVersion> releases(Wanted wanted) {
    URI address = WebAddress.below(base, "api/releases/" + wanted.quality() + "?released=true");
    String text = downloader.text(address);
    try {
      return Json.texts(Json.parse(text)).stream().map(EditorVersion::parse).toList();
    } catch (CathodeException | IllegalArgumentException e) {
      throw new LaunchException(
          WebAddress.redact(address) + " gave no list of versions but " + Phrases.quote(text), e);
    }
  }

  /** The archive of a release for this machine. Its checksum comes with the redirect to it. */
  Download archive(Wanted wanted, EditorVersion version) {
    String release = wanted.release(version);
    URI address =
        WebAddress.below(
            base, "%s/%s/%s?released=true".formatted(release, platform(), wanted.quality()));
    String sha256 =
        downloader
            .header(address, "x-sha256")
            .filter(sum -> sum.matches("\\p{XDigit}{64}"))
            .orElseThrow(
                () ->
                    new LaunchException(
                        WebAddress.redact(address)
                            + " sent no x-sha256 checksum, so its archive cannot be verified."));
    Archive format = machine.platform() == Platform.LINUX ? Archive.TAR_GZ : Archive.ZIP;
    return new Download("VS Code " + release, address, sha256, format);
  }

  Path unpack(Download archive, Path scratch) throws IOException {
    return downloader.unpack(archive, scratch);
  }

  private String platform() {
    return switch (machine.target()) {
      case "darwin-x64" -> "darwin";
      case "linux-arm" -> "linux-armhf";
      case "win32-x64", "win32-arm64" -> machine.target() + "-archive";
      default -> machine.target();
    };
  }
}
