package org.tercet.app;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.Form;
import org.tercet.parallel.Batch;
import org.tercet.testing.ProductRules;

@Tag("slow")
class ArchitectureTest {
    private static final String APP = "org.tercet.app";

    /** Each package knows only those before it. The two faces, ui and cli, do not know each other either. */
    private static final List<String> LAYERS = List.of(
            "io",
            "store",
            "keys",
            "files",
            "link.noise",
            "link.wire",
            "link.pairing",
            "link",
            "link.transfer",
            "workspace",
            "peer.discovery",
            "peer",
            "lab",
            "lab.exchange",
            "conversation.store",
            "conversation",
            "ui.theme",
            "ui.widget",
            "ui.keys",
            "ui.crypt",
            "ui.messages",
            "ui.lab",
            "ui",
            "cli",
            "");

    private static final JavaClasses BUILT = classesBeside(Main.class);
    private static final List<Dependency> USES = BUILT.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .toList();

    @Test
    void eachPackageKnowsOnlyThoseBeforeIt() {
        assertThat(BUILT)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(layerOf(type)).as(type.getName()).isNotNegative());
        assertThat(USES)
                .filteredOn(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()))
                .isEmpty();
    }

    @Test
    void onlyTheWindowKnowsSwing() {
        assertThat(USES)
                .filteredOn(use -> use.getTargetClass()
                        .getPackageName()
                        .matches("(javax\\.swing|java\\.awt|com\\.formdev|org\\.tercet\\.app\\.ui)\\b.*"))
                .isNotEmpty()
                .filteredOn(use -> !use.getOriginClass().getPackageName().matches(APP + "(\\.ui\\b.*)?"))
                .isEmpty();
    }

    /** On the class path nothing else would stop the application from reaching into the libraries. */
    @Test
    void ofTheLibrariesInternalsOnlyThoseNamedHereAreUsed() throws URISyntaxException {
        List<Exports> exports = ModuleFinder.of(
                        Path.of(whereBuilt(Form.class).toURI()),
                        Path.of(whereBuilt(Batch.class).toURI()))
                .findAll()
                .stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .toList();
        Set<String> api = exports.stream()
                .filter(export -> !export.isQualified())
                .map(Exports::source)
                .collect(toSet());

        assertThat(USES.stream().map(Dependency::getTargetClass).map(JavaClass::getBaseComponentType))
                .filteredOn(type -> type.getPackageName().matches("org\\.tercet\\.(?!app).*"))
                .filteredOn(type -> !api.contains(type.getPackageName()))
                .isNotEmpty()
                .allSatisfy(
                        type -> assertThat(type.getName())
                                .matches(
                                        "org\\.tercet\\.(text\\..*|scheme\\.internal\\.EcdsaEquations.*|format\\.internal\\.(AgeKeyType|Spellings|Algorithm25519|FoundKeys.*|KeyForm|ClearKeyForm|KeyList|OtherKey.*|OpenSshKey|SshPublicLine)|age\\.internal\\.AgeKeyFiles)"));
        assertThat(exports)
                .filteredOn(export -> export.targets().contains(APP))
                .map(Exports::source)
                .containsExactlyInAnyOrder(
                        "org.tercet.text",
                        "org.tercet.age.internal",
                        "org.tercet.format.internal",
                        "org.tercet.scheme.internal");
    }

    @Test
    void bouncyCastleDoesNoCurveArithmetic() {
        ProductRules.NO_BOUNCY_CASTLE_CURVES.check(BUILT);
        ProductRules.NO_BOUNCY_CASTLE_CURVES.check(classesBeside(Batch.class));
    }

    /** The rules go by names alone, so Swing and the libraries need not be read too. */
    private static JavaClasses classesBeside(Class<?> type) {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        return new ClassFileImporter().importUrl(whereBuilt(type));
    }

    private static URL whereBuilt(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    /** Negative outside the known layers. */
    private static int layerOf(JavaClass type) {
        String name = type.getPackageName();
        if (!name.startsWith(APP)) {
            return -1;
        }
        String layer = name.substring(APP.length()).replaceFirst("^\\.", "");
        return LAYERS.indexOf(layer);
    }
}
