package org.tercet;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.testing.ProductRules;

@Tag("slow")
class ArchitectureTest {
    /** In the order in which data goes. A package and its {@code internal} are one layer. */
    private static final List<String> LAYERS = List.of(
            "",
            "number",
            "serial",
            "bouncy",
            "tuned.field",
            "tuned.group",
            "tuned.multiply",
            "tuned.edwards",
            "study.field",
            "study.formula",
            "study.algorithm",
            "curve",
            "study",
            "key",
            "scheme",
            "text",
            "format",
            "age",
            "provider");

    private static final URL BUILT =
            Form.class.getProtectionDomain().getCodeSource().getLocation();
    private static final JavaClasses CORE = new ClassFileImporter().importUrl(BUILT);

    @Test
    void eachPackageKnowsOnlyThoseBeforeIt() {
        assertThat(CORE)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(layerOf(type)).as(type.getName()).isNotNegative());
        assertThat(CORE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()))
                .isEmpty();
    }

    /** So that each engine is a true check on the other, and no real key reaches the variable-time one unasked. */
    @Test
    void theTwoEnginesShareNoFormulaAndOnlyStudyUsesTheSlowOne() {
        String bigIntegerEngine = "org.tercet.study..";
        noClasses()
                .that()
                .resideInAnyPackage(bigIntegerEngine)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.tercet.tuned..")
                .check(CORE);
        noClasses()
                .that()
                .resideOutsideOfPackages(bigIntegerEngine)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(bigIntegerEngine)
                .check(CORE);
    }

    @Test
    void onlyTheLanesGateStartsAThread() {
        noClasses()
                .that()
                .doNotHaveSimpleName("LaneGate")
                .should()
                .accessTargetWhere(describe("starts a thread or borrows the JDK's", ArchitectureTest::startsThread))
                .check(CORE);
    }

    @Test
    void bouncyCastleDoesNoCurveArithmetic() {
        ProductRules.NO_BOUNCY_CASTLE_CURVES.check(CORE);
    }

    /** The host program may have an older BouncyCastle, or none. */
    @Test
    void onlyScryptBcryptAndMlKemNeedBouncyCastle() {
        noClasses()
                .that()
                .haveNameNotMatching(".*(Scrypt|Bcrypt|MlKem).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.bouncycastle..")
                .check(CORE);
    }

    @Test
    void onlyTheApiIsExportedToEveryone() throws Exception {
        try (InputStream in = Files.newInputStream(Path.of(BUILT.toURI()).resolve("module-info.class"))) {
            assertThat(ModuleDescriptor.read(in).exports())
                    .filteredOn(export -> !export.isQualified())
                    .map(export -> export.source().replaceFirst("org.tercet.?", ""))
                    .containsExactlyInAnyOrder("", "curve", "key", "scheme", "format", "age", "provider", "study");
        }
    }

    /** Negative outside the known layers. */
    private static int layerOf(JavaClass type) {
        return LAYERS.indexOf(type.getPackageName().replaceAll("^org\\.tercet\\.?|\\.internal$", ""));
    }

    private static boolean startsThread(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        String name = access.getName();
        if (!owner.getPackageName().startsWith("java.")) {
            return false;
        }
        return name.matches("parallel.*|.*Async")
                || (owner.isAssignableTo(Thread.class) && name.matches("<init>|start.*|of[A-Z].*"))
                || owner.getSimpleName().matches("Executors|.*PoolExecutor|ForkJoin.*|Timer|Cleaner");
    }
}
