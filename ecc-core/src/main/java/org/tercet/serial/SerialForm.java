package org.tercet.serial;

import java.io.InvalidObjectException;
import java.io.Serializable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;

/**
 * What Java serialization stores in place of a value: a version, a kind, and the arguments that build the value again
 * through the same checks as any other input. The names of this class, its fields and its subclasses are part of the
 * format.
 *
 * <p>A class that uses it returns a form from {@code writeReplace}, and throws {@link #bypassed} from
 * {@code readObject}. Kryo calls neither, and would copy the fields unchecked, so each concrete class also carries the
 * annotation that sends Kryo through Java serialization. The JVM ignores that annotation where there is no Kryo.
 */
public abstract class SerialForm implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int VERSION = 1;

    private final int version;
    private final String kind;
    private final Object[] parts;

    protected SerialForm(String kind, Object[] parts) {
        this.version = VERSION;
        this.kind = kind;
        this.parts = parts.clone();
        for (int i = 0; i < parts.length; i++) {
            // A subclass of ObjectOutputStream is shown each object, and must not reach a value's own array.
            if (parts[i] instanceof byte[] bytes) {
                this.parts[i] = bytes.clone();
            } else if (parts[i] instanceof char[] chars) {
                this.parts[i] = chars.clone();
            }
        }
    }

    /** Returns the refusal of a stream that gives a value's fields instead of its form. */
    public static InvalidObjectException bypassed() {
        return new InvalidObjectException("A Tercet value is read only from its serialized form.");
    }

    public static void requireVersion(int found, int known) throws InvalidObjectException {
        if (found != known) {
            throw new InvalidObjectException(
                    "The value was serialized in version " + found + ", but this Tercet reads version " + known + ".");
        }
    }

    /** Returns the refusal of a value that failed its checks. */
    public static InvalidObjectException invalid(RuntimeException cause) {
        InvalidObjectException refusal =
                new InvalidObjectException("The serialized value cannot be read. " + cause.getMessage());
        refusal.initCause(cause);
        return refusal;
    }

    /** Builds and validates the value. */
    protected abstract Object build(String kind);

    protected final <T> T part(int index, Class<T> type) {
        if (index >= parts.length || !type.isInstance(parts[index])) {
            throw new InvalidInputException("Its part " + index + " is no " + type.getSimpleName() + ".");
        }
        return type.cast(parts[index]);
    }

    /** Returns a copy, since the stream may hold another reference to the array. */
    protected final byte[] bytes(int index) {
        return part(index, byte[].class).clone();
    }

    protected static InvalidInputException unknownKind() {
        return new InvalidInputException("Its kind is unknown to this Tercet.");
    }

    protected final Object readResolve() throws InvalidObjectException {
        requireVersion(version, VERSION);
        if (kind == null || parts == null) {
            throw new InvalidObjectException("The serialized value has no kind or no parts.");
        }
        try {
            return build(kind);
        } catch (TercetException | IllegalArgumentException e) {
            throw invalid(e);
        }
    }
}
