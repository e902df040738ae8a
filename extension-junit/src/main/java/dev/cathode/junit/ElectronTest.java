package dev.cathode.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs tests against an Electron app. Parameters and unset fields of the types {@code Page}, {@code
 * ElectronApp}, {@code ScriptedModel} and {@code Timeline} are injected.
 *
 * <p>It holds for subclasses and nested classes, and may stand on a method or on an annotation of
 * your own; the nearest one counts. Relative paths resolve against the module's folder. In every
 * text, <code>${model.url}</code> stands for the scripted model's address and <code>${env.NAME}
 * </code> for an environment variable. For computed options see {@link CathodeExtension}.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(CathodeExtension.class)
public @interface ElectronTest {
  /** The app's folder or main script. Give either this or {@link #executable}. */
  String app() default "";

  /** A packaged app: its executable, a script that starts it, or a macOS bundle. */
  String executable() default "";

  /** Command-line arguments. */
  String[] args() default {};

  /** Environment variables, each as {@code NAME=value}. */
  String[] env() default {};

  /** Which tests share one running app. */
  Isolation isolation() default Isolation.TEST;
}
