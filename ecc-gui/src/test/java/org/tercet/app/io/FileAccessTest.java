package org.tercet.app.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** On a file system in memory that, like Windows's, has ACLs and no POSIX permissions, and lets everyone read at first. */
class FileAccessTest {
    private static final AclEntry EVERYONE_READS = AclEntry.newBuilder()
            .setType(AclEntryType.ALLOW)
            .setPrincipal(() -> "Everyone")
            .setPermissions(AclEntryPermission.READ_DATA)
            .build();

    @AutoClose
    private final FileSystem disk = Jimfs.newFileSystem(Configuration.windows().toBuilder()
            .setAttributeViews("basic", "owner", "acl")
            .setDefaultAttributeValue("acl:acl", List.of(EVERYONE_READS))
            .build());

    @Test
    void aPrivateFileAllowsOnlyItsUserAndSoDoesItsReplacement() throws IOException {
        Path key = disk.getPath("key");
        FileAccess.openPrivate(key, Set.of(CREATE_NEW, WRITE)).close();
        assertThat(onlyEntry(key).permissions()).contains(AclEntryPermission.READ_DATA, AclEntryPermission.DELETE);

        FileAccess.openLike(key, disk.getPath("draft"), Set.of(CREATE_NEW, WRITE))
                .close();
        assertThat(acl(disk.getPath("draft"))).isEqualTo(acl(key));
        assertThat(acl(Files.createFile(disk.getPath("ordinary")))).containsExactly(EVERYONE_READS);
    }

    @Test
    void aPrivateFolderAllowsOnlyItsUserAndHandsThatDown() throws IOException {
        Path home = disk.getPath("AppData", "Tercet");
        FileAccess.createPrivateFolders(home);
        FileAccess.createPrivateFolder(home.resolve("drafts"));

        for (Path folder : List.of(home, home.resolve("drafts"))) {
            assertThat(onlyEntry(folder).flags())
                    .containsExactlyInAnyOrder(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
        }
    }

    private static AclEntry onlyEntry(Path path) throws IOException {
        assertThat(acl(path)).hasSize(1);
        AclEntry entry = acl(path).get(0);
        assertThat(entry.type()).isEqualTo(AclEntryType.ALLOW);
        assertThat(entry.principal().getName()).endsWith("\\" + System.getProperty("user.name"));
        return entry;
    }

    private static List<AclEntry> acl(Path path) throws IOException {
        return Files.getFileAttributeView(path, AclFileAttributeView.class).getAcl();
    }
}
