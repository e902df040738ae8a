package dev.cathode.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md, over all modules. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.cathode");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void callsGoDownwards() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("fronts")
        .definedBy("dev.cathode.junit..", "dev.cathode.tools..", "dev.cathode.cli..")
        .layer("editor")
        .definedBy("dev.cathode.vscode..")
        .layer("handles")
        .definedBy(
            "dev.cathode.app",
            "dev.cathode.page",
            "dev.cathode.chat",
            "dev.cathode.network",
            "dev.cathode.console")
        .layer("driver")
        .definedBy("dev.cathode.internal.driver", "dev.cathode.internal.script")
        .layer("protocol")
        .definedBy("dev.cathode.internal.protocol", "dev.cathode.cdp")
        .layer("base")
        .definedBy(
            "dev.cathode",
            "dev.cathode.config",
            "dev.cathode.timeline",
            "dev.cathode.internal.support")
        .whereLayer("fronts")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("editor")
        .mayOnlyBeAccessedByLayers("fronts")
        .whereLayer("handles")
        .mayOnlyBeAccessedByLayers("fronts", "editor")
        .whereLayer("protocol")
        .mayOnlyAccessLayers("base")
        .whereLayer("base")
        .mayNotAccessAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void onlyTheJunitModuleKnowsJunitAndAllure() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.cathode.junit..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.junit..", "io.qameta..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheSupervisorStartsProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.cathode.internal.process")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(ProcessBuilder.class)
        .check(PRODUCT);
  }

  @Test
  void nothingSleeps() {
    noClasses()
        .should()
        .callMethod(Thread.class, "sleep", long.class)
        .orShould()
        .callMethod(TimeUnit.class, "sleep", long.class)
        .check(PRODUCT);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .allMatch(one -> one.isAnnotatedWith(NullMarked.class));
  }

  @Test
  void samplesUseThePublicApiAlone() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideOutsideOfPackage("dev.cathode..internal..")
        .check(new ClassFileImporter().importPackages("dev.cathode.samples"));
  }
}
