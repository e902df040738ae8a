package dev.cathode.samples;

import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/** The sample agent on the scripted model. All classes with this annotation share one editor. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Tag("app")
@VsCodeTest(
    extension = "extensions/loop-agent",
    workspace = "workspaces/logistics",
    settings = "loopagent.model.baseUrl=${model.url}",
    isolation = Isolation.RUN)
@interface WithLoopAgent {}
