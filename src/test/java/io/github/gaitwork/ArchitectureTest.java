package io.github.gaitwork;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses JAR = new ClassFileImporter().importPath("target/classes");

    private static final String LOCOMOTION = "io.github.gaitwork.locomotion";
    private static final String COMBAT = "io.github.gaitwork.combat";
    private static final String CULLING = "io.github.gaitwork.culling";
    private static final String INTERNAL = CULLING + ".internal";
    private static final String CAMERA = INTERNAL + ".camera";
    private static final String SHADOW = INTERNAL + ".shadow";
    private static final String INDEX = INTERNAL + ".index";
    private static final String RASTER = INTERNAL + ".raster";
    private static final String SOLIDS = INTERNAL + ".solids";

    private static final String IMPURE_TYPES = "java\\.lang\\.(Thread.*|InheritableThreadLocal|Runtime|Process.*"
            + "|ClassLoader|Module.*|StackWalker|System\\$Logger)"
            + "|java\\.util\\.(.*Random|UUID|Date|.*Calendar|Timer.*|TimeZone|Scanner|Properties|ServiceLoader"
            + "|ResourceBundle|IdentityHashMap|WeakHashMap)";

    private static final String IMPURE_CALLS = "java\\.lang\\.System\\.(?!arraycopy).*"
            + "|java\\.lang\\.(Strict)?Math\\.(random|fma)"
            + "|java\\.lang\\.Class\\.(?!desiredAssertionStatus).*"
            + "|java\\.lang\\.(Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)"
            + "|java\\.util\\.Collections\\.shuffle|java\\.util\\.Locale\\.getDefault"
            + "|.*\\.(parallel.*|printStackTrace|wait|notify.*)";

    private static final String PLATFORM_DEPENDENT_MATHS =
            "java\\.lang\\.Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)";

    @Test
    void theJarHoldsThreePackagesAndTheInternalsOfCulling() {
        classes()
                .should()
                .resideInAnyPackage(LOCOMOTION, COMBAT, CULLING, INTERNAL, CAMERA, SHADOW, INDEX, RASTER, SOLIDS)
                .check(JAR);
    }

    @Test
    void theModuleExportsNoInternalPackage() throws IOException {
        String module = Files.readString(Path.of("src/main/java/module-info.java"));
        assertThat(Pattern.compile("(?m)^\\s*(?:exports|opens) ([\\w.]+)")
                        .matcher(module)
                        .results()
                        .map(match -> match.group(1)))
                .containsExactlyInAnyOrder(LOCOMOTION, COMBAT, CULLING);
    }

    @Test
    void dependenciesRunFromCullingDownToItsInternals() {
        noClasses()
                .that()
                .resideInAPackage(INTERNAL + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(CULLING)
                .allowEmptyShould(true)
                .check(JAR);
        noClasses()
                .that()
                .resideInAPackage(INDEX)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(RASTER, SOLIDS)
                .allowEmptyShould(true)
                .check(JAR);
        slices().matching(INTERNAL + ".(*)").should().beFreeOfCycles().check(JAR);
        noClasses()
                .that()
                .resideInAPackage(SOLIDS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(INDEX, RASTER)
                .check(JAR);
    }

    @Test
    void thePackagesDoNotUseEachOther() {
        slices().matching("io.github.gaitwork.(*)..")
                .should()
                .notDependOnEachOther()
                .check(JAR);
    }

    @Test
    void nothingReachesForFilesLogsClocksThreadsOrReflection() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.github.gaitwork..",
                        "java.lang",
                        "java.util",
                        "java.util.function",
                        "java.nio",
                        "org.jspecify.annotations")
                .check(JAR);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(IMPURE_TYPES)
                .check(JAR);
        noMethods().should().haveModifier(JavaModifier.SYNCHRONIZED).check(JAR);
        noMethods().should().haveModifier(JavaModifier.NATIVE).check(JAR);
        forbid(IMPURE_CALLS);
    }

    @Test
    void mathsThatVariesBetweenJvmsComesFromStrictMath() {
        forbid(PLATFORM_DEPENDENT_MATHS);
    }

    @Test
    void noStaticCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(JAR);
    }

    @Test
    void noStaticArrayEscapesItsClass() {
        assertThat(JAR.stream().flatMap(type -> type.getFields().stream()))
                .filteredOn(field -> field.getModifiers().contains(JavaModifier.STATIC)
                        && !field.getModifiers().contains(JavaModifier.SYNTHETIC)
                        && field.getRawType().isArray())
                .allMatch(field -> field.getModifiers().contains(JavaModifier.PRIVATE));
    }

    @Test
    void noTypeIsSealed() {
        assertThat(JAR).noneMatch(type -> !type.isEnum() && type.reflect().isSealed());
    }

    private static void forbid(String members) {
        noClasses()
                .should()
                .accessTargetWhere(describe(
                        members,
                        access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(members)))
                .check(JAR);
    }
}
