package dev.cathode.internal.support;

/** The operating system that the JVM runs on. */
public enum Platform {
  LINUX,
  MAC,
  WINDOWS;

  public static Platform current() {
    String name = System.getProperty("os.name");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
  }
}
