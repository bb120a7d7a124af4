/** Elliptic-curve cryptography in pure Java: curves, keys, schemes, formats and a JCA provider. */
// The qualified exports name modules that are built after this one, and Kryo has no module declaration.
@SuppressWarnings({"module", "requires-automatic"})
module org.tercet.core {
    requires static transitive org.jspecify;
    requires static org.bouncycastle.provider;
    requires static com.esotericsoftware.kryo;

    exports org.tercet;
    exports org.tercet.curve;
    exports org.tercet.study;
    exports org.tercet.key;
    exports org.tercet.scheme;
    exports org.tercet.format;
    exports org.tercet.age;
    exports org.tercet.provider;
    exports org.tercet.age.internal to
            org.tercet.app;
    exports org.tercet.format.internal to
            org.tercet.app;
    exports org.tercet.scheme.internal to
            org.tercet.app;
    exports org.tercet.text to
            org.tercet.app;
    exports org.tercet.study.field to
            org.tercet.parallel;
    exports org.tercet.study.formula to
            org.tercet.parallel;
    exports org.tercet.study.algorithm to
            org.tercet.parallel;
    exports org.tercet.study.internal to
            org.tercet.parallel;

    provides java.security.Provider with
            org.tercet.provider.TercetProvider;
}
