package org.tercet.app.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says who may open a new file or folder, before anything is in it: by POSIX permissions, or by Windows's ACL. */
public final class FileAccess {
    private FileAccess() {}

    /** Opens a file that only its owner can read. */
    public static FileChannel openPrivate(Path file, Set<? extends OpenOption> options) throws IOException {
        if (isPosix(file)) {
            return FileChannel.open(file, options, permissions("rw-------"));
        }
        return open(file, options, () -> ownerOnly(user(file), false));
    }

    /** Opens a file that allows no more than the model does. */
    static FileChannel openLike(Path model, Path file, Set<? extends OpenOption> options) throws IOException {
        if (isPosix(file)) {
            return FileChannel.open(
                    file, options, PosixFilePermissions.asFileAttribute(Files.getPosixFilePermissions(model)));
        }
        return open(file, options, () -> view(model).getAcl());
    }

    /** Makes a folder that only its owner can enter. */
    public static void createPrivateFolder(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.createDirectory(folder, permissions("rwx------"));
        } else {
            restrict(Files.createDirectory(folder), () -> ownerOnly(user(folder), true));
        }
    }

    /** Makes such a folder and those above it. One that is there already stays as it is. */
    public static void createPrivateFolders(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (isPosix(folder)) {
            Files.createDirectories(folder, permissions("rwx------"));
        } else {
            restrict(Files.createDirectories(folder), () -> ownerOnly(user(folder), true));
        }
    }

    /** What is made in a folder inherits its entry. */
    private static List<AclEntry> ownerOnly(UserPrincipal user, boolean folder) {
        AclEntry.Builder entry = AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(user)
                .setPermissions(AclEntryPermission.values());
        if (folder) {
            entry.setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
        }
        return List.of(entry.build());
    }

    /** A handle keeps its access when the ACL changes, so nobody may get one until the new file has its ACL. */
    private static FileChannel open(Path file, Set<? extends OpenOption> options, Acl acl) throws IOException {
        try {
            FileChannel unshared = FileChannel.open(file, createUnshared(file));
            try (unshared) {
                restrict(file, acl);
            }
        } catch (FileAlreadyExistsException e) {
            if (options.contains(StandardOpenOption.CREATE_NEW)) {
                throw e;
            }
            restrict(file, acl);
        }
        Set<OpenOption> again = new HashSet<>(options);
        again.removeAll(Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.CREATE));
        return FileChannel.open(file, again);
    }

    private static Set<OpenOption> createUnshared(Path file) throws IOException {
        Set<OpenOption> options = new HashSet<>(Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
        if (file.getFileSystem().equals(FileSystems.getDefault())) {
            try {
                // By name, since newer compilers warn of this class and the warning cannot be suppressed.
                Class<?> extended = Class.forName("com.sun.nio.file.ExtendedOpenOption");
                for (String name : List.of("NOSHARE_READ", "NOSHARE_WRITE", "NOSHARE_DELETE")) {
                    options.add((OpenOption) extended.getField(name).get(null));
                }
            } catch (ReflectiveOperationException e) {
                throw new IOException("this Java lacks the module jdk.unsupported", e);
            }
        }
        return options;
    }

    /** An ACL given at creation is merged with what the folder hands down, so it is set afterwards. */
    private static void restrict(Path path, Acl acl) throws IOException {
        try {
            view(path).setAcl(acl.entries());
        } catch (IOException e) {
            // Memory cards and USB sticks keep no ACLs.
            if (Files.getFileStore(path).supportsFileAttributeView(AclFileAttributeView.class)) {
                throw e;
            }
        }
    }

    /** What an elevated process makes is owned by the Administrators, and the user would be shut out of it later. */
    private static UserPrincipal user(Path made) throws IOException {
        String account = System.getenv("USERDOMAIN") + "\\" + System.getProperty("user.name");
        try {
            return made.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(account);
        } catch (IOException serviceAccount) {
            return view(made).getOwner();
        }
    }

    private static AclFileAttributeView view(Path path) {
        return Files.getFileAttributeView(path, AclFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    }

    private static FileAttribute<?> permissions(String letters) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters));
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private interface Acl {
        List<AclEntry> entries() throws IOException;
    }
}
