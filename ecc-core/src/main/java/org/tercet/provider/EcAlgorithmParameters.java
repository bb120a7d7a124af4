package org.tercet.provider;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.AlgorithmParametersSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Der;
import org.tercet.format.internal.KeyEncodings;

/**
 * {@code AlgorithmParameters.EC}, without which the JDK cannot read a certificate or a key store that holds a 3DIK key.
 *
 * <p>The JDK never fails over for this service: the first provider gets all of its curve look-ups. So this one answers
 * only for curves that have no OID, and hands every other to the provider that would have been asked without it.
 */
final class EcAlgorithmParameters extends AlgorithmParametersSpi {
    private @Nullable AlgorithmParameters next = nextProvider();
    private @Nullable Curve curve;

    private static @Nullable AlgorithmParameters nextProvider() {
        Provider provider = NextProvider.of("AlgorithmParameters", "EC");
        try {
            return provider == null ? null : AlgorithmParameters.getInstance("EC", provider);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(provider + " lists EC parameters but does not supply them.", e);
        }
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
        Curve found = JcaCurves.find(spec).orElse(null);
        if (found != null && isOurs(found)) {
            answerFor(found);
        } else if (next != null) {
            next.init(spec);
        } else {
            throw new InvalidParameterSpecException(JcaCurves.refusal(spec));
        }
    }

    @Override
    protected void engineInit(byte[] der) throws IOException {
        engineInit(der, null);
    }

    @Override
    protected void engineInit(byte[] der, @Nullable String format) throws IOException {
        boolean explicit = der.length > 0 && der[0] == Der.SEQUENCE;
        for (Curve candidate : JcaCurves.SERVED) {
            if (isOurs(candidate)
                    && explicit == candidate.oid().isEmpty()
                    && Arrays.equals(der, KeyEncodings.parameters(candidate))) {
                answerFor(candidate);
                return;
            }
        }
        if (next == null) {
            throw new IOException(JcaCurves.refusal(null));
        }
        next.init(der, format);
    }

    @Override
    protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
            throws InvalidParameterSpecException {
        if (next != null) {
            return next.getParameterSpec(type);
        }
        if (type.isAssignableFrom(ECParameterSpec.class)) {
            return type.cast(JcaCurves.toSpec(curve()));
        }
        if (type.isAssignableFrom(ECGenParameterSpec.class)) {
            return type.cast(new ECGenParameterSpec(curve().oid().orElse(curve().name())));
        }
        throw new InvalidParameterSpecException("A curve is given as an ECParameterSpec or an ECGenParameterSpec.");
    }

    @Override
    protected byte[] engineGetEncoded() throws IOException {
        return next != null ? next.getEncoded() : KeyEncodings.parameters(curve());
    }

    @Override
    protected byte[] engineGetEncoded(@Nullable String format) throws IOException {
        return next != null ? next.getEncoded(format) : engineGetEncoded();
    }

    @Override
    protected String engineToString() {
        return next != null ? next.toString() : curve().name();
    }

    private boolean isOurs(Curve candidate) {
        return next == null || candidate.oid().isEmpty();
    }

    private void answerFor(Curve found) {
        curve = found;
        next = null;
    }

    /** {@code AlgorithmParameters} asks for nothing before an init has succeeded. */
    private Curve curve() {
        return Objects.requireNonNull(curve);
    }
}
