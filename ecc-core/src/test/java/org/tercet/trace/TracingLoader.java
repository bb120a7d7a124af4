package org.tercet.trace;

import java.io.IOException;
import java.math.BigInteger;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads the library anew, with its bytecode rewritten to tell {@link Trace} of everything that could make time depend
 * on data: calls, branches, array indices and lengths, divisions, and each BigInteger that it makes.
 */
final class TracingLoader extends ClassLoader {
    TracingLoader() {
        super(TracingLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("org.tercet.") || name.equals(Trace.class.getName())) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor rewriter = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] thrown) {
                return new Probes(super.visitMethod(access, method, type, generic, thrown), name + "." + method);
            }
        };
        try {
            new ClassReader(name).accept(rewriter, 0);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        byte[] code = writer.toByteArray();
        return defineClass(name, code, 0, code.length);
    }

    private static final class Probes extends MethodVisitor implements Opcodes {
        private static final String TRACE = Type.getInternalName(Trace.class);
        private static final Type BIG_INTEGER = Type.getType(BigInteger.class);

        private final String method;
        private int places;

        Probes(MethodVisitor next, String method) {
            super(ASM9, next);
            this.method = method;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            notePlace();
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            super.visitJumpInsn(opcode, target);
            if (opcode != GOTO) {
                notePlace();
            }
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
            noteAfter(DUP);
            super.visitTableSwitchInsn(min, max, otherwise, targets);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
            noteAfter(DUP);
            super.visitLookupSwitchInsn(otherwise, keys, targets);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            if (opcode == NEWARRAY) {
                noteAfter(DUP);
            }
            super.visitIntInsn(opcode, operand);
        }

        @Override
        public void visitInsn(int opcode) {
            switch (opcode) {
                case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD -> noteAfter(DUP);
                case IASTORE, FASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> noteAfter(DUP2, POP);
                case LASTORE, DASTORE -> noteAfter(DUP2_X1, POP2, DUP_X2);
                case IDIV, IREM -> noteAfter(DUP2, IXOR);
                case LDIV, LREM -> noteAfter(DUP2_X2, POP2, DUP2_X2, L2I);
                default -> {}
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
            if (owner.equals("java/lang/System") && name.equals("arraycopy")) {
                callTrace(name, "Ljava/lang/Object;ILjava/lang/Object;II");
                return;
            }
            super.visitMethodInsn(opcode, owner, name, type, onInterface);
            boolean constructs = owner.equals(BIG_INTEGER.getInternalName()) && name.equals("<init>");
            if (constructs || Type.getReturnType(type).equals(BIG_INTEGER)) {
                super.visitInsn(DUP);
                callTrace("note", BIG_INTEGER.getDescriptor());
            }
        }

        private void notePlace() {
            super.visitLdcInsn(places++);
            noteAfter();
        }

        /** The instructions put a copy of the int in question on top of the stack. */
        private void noteAfter(int... instructions) {
            for (int instruction : instructions) {
                super.visitInsn(instruction);
            }
            callTrace("note", "I");
        }

        private void callTrace(String name, String parameters) {
            super.visitLdcInsn(method);
            super.visitMethodInsn(INVOKESTATIC, TRACE, name, "(" + parameters + "Ljava/lang/String;)V", false);
        }
    }
}
