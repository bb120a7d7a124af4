package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.Party;
import org.tercet.app.link.TransferChannel;
import org.tercet.app.link.transfer.FileFrame.Type;
import org.tercet.app.link.transfer.Header.Kind;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.key.EcPublicKey;

/** A trusted key does not make its frames, names or links right. */
@Tag("slow")
class MisbehavingPeerFilesTest implements TransferChannel {
    private static final UUID ID = new UUID(0, 1);
    private static final Header TOP = folder("top");

    private final BlockingQueue<FileFrame> replies = new LinkedBlockingQueue<>();
    private final BlockingQueue<IncomingFile> offers = new LinkedBlockingQueue<>();
    private final List<Path> touched = new CopyOnWriteArrayList<>();
    private final TestDisk disk = new TestDisk();
    private final FileService service = new FileService(Pipe.BOB, new Ledger(Party.PATIENCE, null), null, null);
    private Transfers bob = new Transfers(this, service, offers::add);

    @TempDir
    private Path outside;

    private Path inbox;

    @BeforeEach
    void makeInbox() throws IOException {
        inbox = Files.createDirectories(outside.toRealPath().resolve("a/b/inbox"));
    }

    static Stream<Arguments> violations() {
        FileFrame offer = offer(ID, List.of(file("a")));
        byte[] badName = offer.encode().clone();
        badName[badName.length - 1] = (byte) 0xff;
        return Stream.of(
                Arguments.of("not UTF-8", List.of(FileFrame.decode(badName))),
                Arguments.of("cut short", List.of(frame(Type.FILE_OFFER))),
                Arguments.of("too long", List.of(offer, frame(Type.FILE_STOP, 0, 0, 0, 0))),
                Arguments.of("not asked for", List.of(offer, frame(Type.FILE_DATA, 1))),
                Arguments.of("not asked for", List.of(offer, frame(Type.FILE_RECEIPT, 0, 0, 0, 0, 0))),
                Arguments.of("one twice", List.of(offer, offer)),
                Arguments.of(
                        "too many files",
                        IntStream.rangeClosed(0, Transfers.MAX_OFFERS)
                                .mapToObj(i -> offer(new UUID(1, i), List.of(file("a"))))
                                .toList()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("violations")
    void aFrameThatBreaksTheRulesIsRefused(String cause, List<FileFrame> frames) {
        frames.subList(0, frames.size() - 1).forEach(frame -> bob.receive(frame.encode()));

        assertThatThrownBy(() -> bob.receive(frames.get(frames.size() - 1).encode()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aReceiptBeforeTheLastRecordIsRefused() throws IOException {
        OutgoingFile sent = bob.send(ID, FileSet.of(List.of(Files.writeString(outside.resolve("f"), "f"))));
        UUID id = next(replies).id();
        bob.receive(FileFrame.of(Type.FILE_ACCEPT, id, out -> out.write(0)).encode());

        assertThatThrownBy(() -> bob.receive(FileFrame.of(Type.FILE_RECEIPT, id, new Renames()::write)
                        .encode()))
                .isInstanceOf(InvalidInputException.class);
        assertThat(sent.state()).isEqualTo(State.RUNNING);
        bob.connectionEnded();
    }

    static Stream<List<Header>> notTheOffer() {
        var huge = new Header(Kind.FILE, "a", 0, Long.MAX_VALUE, "");
        return Stream.of(
                List.of(),
                List.of(TOP),
                List.of(Header.END),
                List.of(folder("other"), Header.END),
                List.of(file("top")),
                List.of(link("top", ".")),
                List.of(TOP, Header.END, file("second")),
                List.of(TOP, file("b"), huge),
                Stream.concat(
                                Stream.generate(() -> TOP).limit(65),
                                Stream.generate(() -> Header.END).limit(65))
                        .toList(),
                Stream.of(List.of(TOP), Collections.nCopies(70, file("a")), List.of(Header.END))
                        .flatMap(List::stream)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("notTheOffer")
    void dataThatIsNotTheOfferIsRefusedAndLeavesNothing(List<Header> headers) {
        IncomingFile incoming = deliver(offer(ID, List.of(TOP, file("a"), Header.END)), data(headers));

        assertThat(incoming.detail()).isEqualTo("The peer's data is damaged: it is not what was offered.");
        assertThat(inbox).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "/", "/etc", "..", "../top/d", "./..", "d/../..", "up/..", "d/up/..", "d//up/./../x", "no/.."
            })
    void aLinkThatMayLeadOutIsRefusedWhereverItStands(String target) {
        List<Header> others = List.of(link("up", "."), folder("d"), link("up", ".."), Header.END);
        for (int at : new int[] {0, others.size()}) {
            List<Header> headers = new ArrayList<>(others);
            headers.add(at, link("bad", target));
            headers.add(0, TOP);
            headers.add(Header.END);

            assertThat(deliver(offer(UUID.randomUUID(), headers), data(headers)).detail())
                    .contains("a link may lead out");
            assertThat(inbox).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noNameOrLinkReachesOutsideByAnySpellingOrOrder(boolean folding) throws IOException {
        List<String> names =
                List.of("a", "A", "\u00e9", "e\u0301", "a", "..", ".", "", "../x", "/x", "a/x", "..\\x", ".\0.");
        List<String> parts = List.of("a", "A", "\u00e9", "e\u0301", "..", "..", ".", "a (2)", ".\0.", "..\\..");
        int linksMade = 0;
        for (int seed = 0; seed < 150; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            Supplier<String> name = () -> names.get(random.nextInt(names.size()));
            List<Header> headers = new ArrayList<>(List.of(folder(name.get())));
            for (int depth = 1; depth > 0; ) {
                Header header = switch (headers.size() > 12 ? 0 : random.nextInt(6)) {
                    case 0 -> Header.END;
                    case 1, 2 -> folder(name.get());
                    case 3 -> file(name.get());
                    default ->
                        link(
                                name.get(),
                                String.join(
                                        "/",
                                        random.ints(1 + random.nextInt(3), 0, parts.size())
                                                .mapToObj(parts::get)
                                                .toList()));
                };
                depth += header.kind() == Kind.FOLDER ? 1 : header.kind() == Kind.END ? -1 : 0;
                headers.add(header);
            }
            disk.foldsBelow = folding ? inbox : null;
            IncomingFile incoming = deliver(offer(new UUID(2, seed), headers), data(headers));

            assertThat(incoming.detail()).as("seed %d", seed).matches("|.*a link may lead out.*");
            assertThat(touched)
                    .as("seed %d: paths outside, or through a link", seed)
                    .isEmpty();
            for (String top : Trees.names(inbox)) {
                Path item = FileNames.resolve(inbox, top);
                for (Path path : Trees.walk(item)) {
                    linksMade += Files.isSymbolicLink(path) ? 1 : 0;
                    assertThat(resolve(path, 0).startsWith(item))
                            .as("seed %d: %s", seed, path)
                            .isTrue();
                }
                Folders.delete(item);
            }
        }
        assertThat(linksMade).isGreaterThan(30);
    }

    @Test
    void mutatedDataIsRefusedOrStoredButNeverAnInternalError() throws IOException {
        List<Header> headers =
                List.of(TOP, file("a"), folder("d"), link("l", "../a"), Header.END, Header.END, file("b"));
        byte[] query = {5, 0, 1, 0, 5, 't', 'o', 'p', '/', 'a'};
        List<State> states = new ArrayList<>();
        for (int seed = 0; seed < 300; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            byte[] data = mutate(
                    FileFrame.bytesOf(out -> {
                        out.write(query);
                        out.write(data(headers));
                    }),
                    0,
                    random);
            IncomingFile incoming = deliver(offer(new UUID(3, seed), headers), data);

            states.add(incoming.state());
            assertThat(incoming.detail())
                    .as("seed %d", seed)
                    .matches("|The peer's data is damaged.*|The peer cancelled.*");
            assertThat(Trees.names(inbox)).as("seed %d", seed).hasSize(incoming.state() == State.DONE ? 2 : 0);
            assertThat(touched).as("seed %d", seed).isEmpty();
            Folders.forEachChild(inbox, Folders::delete);
        }
        assertThat(states).contains(State.DONE, State.FAILED);
    }

    @Test
    void mutatedFramesInAnyOrderAreRefusedOrTakenButNeverAnInternalError() throws IOException {
        Path file = Files.writeString(outside.resolve("f"), "f");
        int refused = 0;
        for (int seed = 0; seed < 400; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            BlockingQueue<IncomingFile> taken = new LinkedBlockingQueue<>();
            bob = new Transfers(this, service, incoming -> {
                taken.add(incoming);
                incoming.accept(disk.path(inbox));
            });
            replies.clear();
            OutgoingFile sent = bob.send(ID, FileSet.of(List.of(file)));
            for (int i = 0; i < 20; i++) {
                byte[] frame =
                        validFrame(random.nextBoolean() ? sent.id : ID, random).encode();
                try {
                    bob.receive(
                            random.nextInt(3) == 0 ? mutate(frame, random.nextInt(9) == 0 ? 0 : 17, random) : frame);
                } catch (InvalidInputException expected) {
                    refused++;
                }
            }
            bob.connectionEnded();

            assertThat(sent.state().isOver()).isTrue();
            assertThat(Stream.concat(Stream.of(sent), taken.stream()).map(Transfer::detail))
                    .as("seed %d", seed)
                    .noneMatch(detail -> detail.contains("nternal error"));
        }
        assertThat(refused).isBetween(400, 7000);
    }

    private static FileFrame validFrame(UUID id, Random random) {
        Type type = Type.values()[random.nextInt(Type.values().length)];
        var renames = new Renames();
        renames.add("a/b", "a/c");
        return switch (type) {
            case FILE_OFFER -> offer(id, List.of(file("a")));
            case FILE_ACCEPT -> FileFrame.of(type, id, out -> out.write(random.nextInt(4)));
            case FILE_CREDIT -> FileFrame.of(type, id, out -> out.writeShort(random.nextInt(3)));
            case FILE_DATA -> FileFrame.of(type, id, out -> out.write(data(List.of(file("a")))));
            case FILE_HAVE -> FileFrame.of(type, id, Prefix.NONE::write);
            case FILE_RECEIPT -> FileFrame.of(type, id, renames::write);
            case FILE_STOP -> new Stop(Stop.Reason.FAILED, "why").frame(id);
            case FILE_WITHDRAW -> FileFrame.of(type, id, out -> FileFrame.writeString(out, "a"));
        };
    }

    private static byte[] mutate(byte[] bytes, int from, Random random) {
        byte[] changed = bytes.clone();
        int at = from + random.nextInt(bytes.length - from);
        changed[at] = (byte) (random.nextBoolean() ? random.nextInt(7) : random.nextInt());
        return random.nextInt(8) == 0 ? Arrays.copyOf(changed, at + 1 + random.nextInt(40)) : changed;
    }

    /** Where a path leads, as the kernel would follow it, even if its end is missing. A loop leads nowhere. */
    private static Path resolve(Path path, int hops) throws IOException {
        Path at = path.getRoot();
        for (Path part : path) {
            at = at.resolve(part).normalize();
            if (hops < 4 && Files.isSymbolicLink(at)) {
                at = resolve(at.resolveSibling(Files.readSymbolicLink(at)), hops + 1);
            }
        }
        return at;
    }

    /** Sends the data, and cancels once the receiver asks for more than there is. */
    private IncomingFile deliver(FileFrame offer, byte[] data) {
        disk.hook = (step, path) -> {
            boolean inside = path.startsWith(inbox) && !(path + "/").contains("/../");
            for (Path up = path.getParent(); inside && up.startsWith(inbox); up = up.getParent()) {
                inside = !Files.isSymbolicLink(up);
            }
            if (!inside) {
                touched.add(path);
            }
        };
        replies.clear();
        bob.receive(offer.encode());
        IncomingFile incoming = next(offers);
        incoming.accept(disk.path(inbox));
        // A byte to a frame, so that each request for credit shows how far the receiver has read.
        for (int sent = 0; ; ) {
            FileFrame reply = next(replies);
            if (reply.type() == Type.FILE_RECEIPT || reply.type() == Type.FILE_STOP) {
                break;
            }
            int credit = reply.type() == Type.FILE_CREDIT ? reply.read(in -> in.readUnsignedShort()) : 0;
            if (credit > 0 && sent > data.length + 64) {
                bob.receive(
                        new Stop(Stop.Reason.CANCELLED, "").frame(offer.id()).encode());
                break;
            }
            for (; credit > 0; credit--, sent++) {
                byte[] one = {sent < data.length ? data[sent] : 0};
                bob.receive(FileFrame.of(Type.FILE_DATA, offer.id(), one, 1).encode());
            }
        }
        await(incoming.outcome());
        return incoming;
    }

    private static FileFrame offer(UUID id, List<Header> headers) {
        var tally = new Tally();
        headers.forEach(tally::add);
        return FileFrame.of(Type.FILE_OFFER, id, tally.offer(ID).withKey(id)::write);
    }

    private static byte[] data(List<Header> headers) {
        return FileFrame.bytesOf(out -> {
            for (Header header : headers) {
                header.write(out);
                if (header.kind().isFile()) {
                    out.writeLong(0);
                    out.write('x');
                }
            }
            Kind.FINISH.write(out);
            FileFrame.writeId(out, ID);
        });
    }

    private static FileFrame frame(Type type, int... bytes) {
        return FileFrame.of(type, ID, out -> {
            for (int value : bytes) {
                out.write(value);
            }
        });
    }

    private static Header file(String name) {
        return new Header(Kind.FILE, name, 0, 1, "");
    }

    private static Header folder(String name) {
        return new Header(Kind.FOLDER, name, 0, 0, "");
    }

    private static Header link(String name, String target) {
        return new Header(Kind.LINK, name, 0, 0, target);
    }

    @Override
    public EcPublicKey peer() {
        return Pipe.ALICE.publicKey();
    }

    @Override
    public void sendControl(byte[] frame) {
        replies.add(FileFrame.decode(frame));
    }

    @Override
    public void sendData(Supplier<byte[]> frame) {
        frame.get();
    }

    @Override
    public void post(Runnable event) {
        event.run();
    }
}
