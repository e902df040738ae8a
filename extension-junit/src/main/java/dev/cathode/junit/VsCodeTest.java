package dev.cathode.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs tests against VS Code. Parameters and unset fields of the types {@code Workbench}, {@code
 * VsCode}, {@code Workspace} and, with {@link View}, {@code Webview} are injected, as are those of
 * {@link ElectronTest}, whose rules for inheritance, paths and placeholders hold here too.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(CathodeExtension.class)
public @interface VsCodeTest {
  /** The extensions to load, each a folder or a {@code .vsix} file. */
  String[] extension() default {};

  /** A folder or {@code .code-workspace} file to open a private copy of; else an empty folder. */
  String workspace() default "";

  /** Opens the workspace itself instead of a copy, so that what a test changes stays changed. */
  boolean inPlace() default false;

  /** {@code stable}, {@code insiders} or an exact version; else as Cathode's settings say. */
  String version() default "";

  /** A profile to start from, such as one with a sign-in. It is copied for each launch. */
  String profile() default "";

  /** VS Code's user settings, each as {@code key=value}. */
  String[] settings() default {};

  /** Turns Copilot Chat on, for {@code CopilotChat.open}, and keeps extensions on loopback. */
  boolean copilot() default false;

  /** Command-line arguments. */
  String[] args() default {};

  /** Environment variables, each as {@code NAME=value}. */
  String[] env() default {};

  /** Which tests share one running editor. */
  Isolation isolation() default Isolation.TEST;
}
