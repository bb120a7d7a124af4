"""A second implementation of the link's dialler, written from docs/link.md and not from the Java source.

    peer.py HOST PORT CODE TEXT_FILE FOLDER

It pairs, sends the text, and is cut off halfway through FOLDER. Then it calls again as a contact, resends the text,
resumes the folder, and offers it once more. It is for tests only: its curve arithmetic is not constant-time.
"""

import hashlib
import hmac
import itertools
import os
import secrets
import socket
import sys
from pathlib import Path
from struct import pack, unpack

from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

KEEP_ALIVE, ACCEPT, CLOSE, PART, TEXT, RECEIPT, DELAYED, LAB, PAIR_SHARE, PAIR_PROOF = range(10)
FILE_OFFER, FILE_ACCEPT, FILE_CREDIT, FILE_DATA, FILE_HAVE, FILE_RECEIPT, FILE_STOP = range(16, 23)
END, FILE, EXECUTABLE, FOLDER, LINK, QUERY, FINISH = range(7)
MAX_DATA = 32768


def require(holds, otherwise):
    if not holds:
        sys.exit(otherwise)


def sha256(data):
    return hashlib.sha256(data).digest()


def mac(key, data):
    return hmac.digest(key, data, "sha256")


def string(text):
    return pack(">H", len(text.encode())) + text.encode()


def lv_cat(*parts):
    return b"".join(bytes([len(part)]) + part for part in parts)


class Curve:
    """y^2 = x^3 + ax + b over a field of up to 256 bits. Points are in SEC 1's uncompressed form."""

    def __init__(self, p, a, b):
        self.p, self.a, self.b = p, a, b

    def square_of_y(self, x):
        return (x**3 + self.a * x + self.b) % self.p

    def lift(self, x, parity):
        """The point with this x, or None. The three candidates cover p = 3 mod 4 and p = 5 mod 8."""
        p, square = self.p, self.square_of_y(x)
        root = pow(square, (p + 3) // 8, p)
        for y in pow(square, (p + 1) // 4, p), root, root * pow(2, (p - 1) // 4, p) % p:
            if y * y % p == square:
                return self.encode(x, y if y % 2 == parity else p - y)
        return None

    def encode(self, x, y):
        return b"\4" + x.to_bytes(32, "big") + y.to_bytes(32, "big")

    def add(self, x1, y1, x2, y2):
        rise, run = (3 * x1 * x1 + self.a, 2 * y1) if x1 == x2 else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, self.p)
        x = (slope * slope - x1 - x2) % self.p
        return x, (slope * (x1 - x) - y1) % self.p

    def multiply(self, k, point):
        x, y = total = int.from_bytes(point[1:33], "big"), int.from_bytes(point[33:], "big")
        require(point == self.encode(x % self.p, y % self.p) and y * y % self.p == self.square_of_y(x), "bad point")
        for bit in bin(k)[3:]:
            total = self.add(*total, *total)
            if bit == "1":
                total = self.add(*total, x, y)
        return self.encode(*total)

    def agree(self, k, point):
        return self.multiply(k, point)[1:33]


def random_scalar():
    return 1 + secrets.randbits(254)


# 3dik-255 in its Weierstrass form, and its generator by the rule in docs/curves.md.
A = 39
LINK_CURVE = Curve(2**255 - 19, 6 * A - 3 * A**2, 2 * A**3 - 6 * A**2 + 3 * A)
G = next(filter(None, (LINK_CURVE.lift(x + A, 0) for x in itertools.count(1))))
P256 = Curve(
    2**256 - 2**224 + 2**192 + 2**96 - 1, -3, 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B
)


def encode_to_curve(message, tag):
    """RFC 9380's P256_XMD:SHA-256_SSWU_NU_."""
    p, a, b, z = P256.p, P256.a, P256.b, -10
    tag += bytes([len(tag)])
    b0 = sha256(bytes(64) + message + pack(">HB", 48, 0) + tag)
    b1 = sha256(b0 + b"\1" + tag)
    b2 = sha256(bytes(i ^ j for i, j in zip(b0, b1)) + b"\2" + tag)
    u = int.from_bytes((b1 + b2)[:48], "big") % p
    x = -b * pow(a, -1, p) * (1 + pow(z * z * u**4 + z * u * u, -1, p)) % p
    return P256.lift(x, u % 2) or P256.lift(z * u * u * x % p, u % 2)


def fingerprint(point):
    return sha256(b"tercet-key/v1/3dik-255\0" + point)[:20].hex()


class CipherState:
    def __init__(self, key):
        self.aead = ChaCha20Poly1305(key)
        self.nonces = (pack("<4xQ", n) for n in itertools.count())

    def encrypt(self, plain, associated=None):
        return self.aead.encrypt(next(self.nonces), plain, associated)

    def decrypt(self, sealed, associated=None):
        return self.aead.decrypt(next(self.nonces), sealed, associated)


class SymmetricState:
    def __init__(self, protocol):
        self.hash = self.chaining_key = sha256(protocol)
        self.cipher = None

    def mix_hash(self, data):
        self.hash = sha256(self.hash + data)
        return data

    def hkdf(self, secret):
        key = mac(self.chaining_key, secret)
        first = mac(key, b"\1")
        return first, mac(key, first + b"\2")

    def mix_key(self, secret):
        self.chaining_key, key = self.hkdf(secret)
        self.cipher = CipherState(key)

    def encrypt_and_hash(self, plain):
        return self.mix_hash(self.cipher.encrypt(plain, self.hash) if self.cipher else plain)

    def decrypt_and_hash(self, sealed):
        plain = self.cipher.decrypt(sealed, self.hash)
        self.mix_hash(sealed)
        return plain


class Connection:
    def __init__(self, address, identity, expected=None):
        self.socket = socket.create_connection(address, timeout=120)
        self.input = self.socket.makefile("rb")
        hello = b"TERCET\2" + lv_cat(b"3dik-255")
        noise = SymmetricState(b"Noise_XXhfs_3dik255+MLKEM768_ChaChaPoly_SHA256")
        noise.mix_hash(hello)
        self.socket.sendall(hello)

        e, e1 = random_scalar(), MLKEM768PrivateKey.generate()
        self.write(
            noise.mix_hash(LINK_CURVE.multiply(e, G))
            + noise.encrypt_and_hash(e1.public_key().public_bytes_raw())
            + noise.encrypt_and_hash(b"")
        )

        require(self.input.read(len(hello)) == hello, "the hellos differ")
        their_e, ekem1, their_s, payload = unpack("65s1104s81s16s", self.read())
        noise.mix_key(LINK_CURVE.agree(e, noise.mix_hash(their_e)))
        noise.mix_key(e1.decapsulate(noise.decrypt_and_hash(ekem1)))
        self.peer = noise.decrypt_and_hash(their_s)
        noise.mix_key(LINK_CURVE.agree(e, self.peer))
        noise.decrypt_and_hash(payload)
        require(expected in (None, self.peer), "the listener has another key")

        s = noise.encrypt_and_hash(LINK_CURVE.multiply(identity, G))
        noise.mix_key(LINK_CURVE.agree(identity, their_e))
        self.write(s + noise.encrypt_and_hash(b""))
        self.sending, self.receiving = map(CipherState, noise.hkdf(b""))
        self.handshake_hash = noise.hash
        self.credit = 0

    def write(self, message):
        self.socket.sendall(pack(">H", len(message)) + message)

    def read(self):
        return self.input.read(*unpack(">H", self.input.read(2)))

    def send(self, kind, *fields):
        self.write(self.sending.encrypt(bytes([kind]) + b"".join(fields)))

    def receive(self, *kinds, about=b""):
        """The next frame's type and what follows its id. Credit is counted on the way."""
        while True:
            frame = self.receiving.decrypt(self.read())
            kind, subject, fields = frame[0], frame[1 : 1 + len(about)], frame[1 + len(about) :]
            if kind == FILE_CREDIT:
                self.credit += unpack(">H", fields)[0]
            if kind in kinds and subject == about:
                return kind, fields
            require(kind in (KEEP_ALIVE, FILE_CREDIT), f"expected one of {kinds}, but got {frame}")

    def pair(self, code, name):
        dsi, sid, y = b"CPaceP256_XMD:SHA-256_SSWU_NU_", self.handshake_hash, random_scalar()
        secret = lv_cat(dsi, code.replace("-", "").encode(), bytes(25), b"tercet-pair/v1", sid)
        share = P256.multiply(y, encode_to_curve(secret, dsi + b"_DST"))
        self.send(PAIR_SHARE, share)
        _, their_share = self.receive(PAIR_SHARE)
        ours, theirs = lv_cat(share, b"initiator"), lv_cat(their_share, b"responder")
        isk = sha256(lv_cat(dsi + b"_ISK", sid, P256.agree(y, their_share)) + ours + theirs)
        key = sha256(b"CPaceMac" + sid + isk)
        self.send(PAIR_PROOF, mac(key, ours), name.encode())
        _, proof = self.receive(PAIR_PROOF)
        require(hmac.compare_digest(proof[:32], mac(key, theirs)), "the listener does not know the code")

    def accept(self):
        self.send(ACCEPT, pack(">H", 0))
        self.receive(ACCEPT)

    def send_text(self, text_id, data):
        while len(data) > MAX_DATA:
            self.send(PART, data[:MAX_DATA])
            data = data[MAX_DATA:]
        self.send(TEXT, text_id, data)
        self.receive(RECEIPT, about=text_id)

    def close(self):
        self.send(CLOSE, b"\0")
        self.socket.shutdown(socket.SHUT_WR)
        self.input.read()

    def cut(self):
        self.input.close()
        self.socket.close()


class Transfer:
    """One attempt to deliver a folder."""

    def __init__(self, connection, folder, key):
        self.connection, self.folder, self.key = connection, folder, key
        self.id, self.unsent, self.has_draft = os.urandom(16), b"", False
        self.entries = [folder, *sorted(folder.rglob("*"))]
        self.size = sum(path.stat().st_size for path in self.entries if path.is_file() and not path.is_symlink())
        self.version = sha256(repr([(path, path.lstat().st_ctime_ns) for path in self.entries]).encode())[:16]
        self.sent = 0

    def run(self, cut_after=float("inf")):
        counts = pack(">QII", self.size, 1, len(self.entries))
        self.connection.send(FILE_OFFER, self.id, self.key, self.version, counts, b"\1", string(self.folder.name))
        kind, fields = self.connection.receive(FILE_ACCEPT, FILE_RECEIPT, about=self.id)
        if kind == FILE_RECEIPT:
            return "stored already"
        self.has_draft, self.connection.credit = fields[0] & 1, 0
        for piece in self.records(self.folder):
            self.write(piece)
            if self.sent > cut_after:
                self.connection.cut()
                return "cut off"
        self.write(bytes([FINISH]) + self.version, flush=True)
        _, receipt = self.connection.receive(FILE_RECEIPT, about=self.id)
        return f"stored after {self.sent} more bytes, with {unpack('>I', receipt[:4])[0]} changed names"

    def records(self, path):
        name, status = string(path.name), path.lstat()
        date = pack(">q", status.st_mtime_ns // 10**6)
        if path.is_symlink():
            yield bytes([LINK]) + name + string(os.readlink(path))
        elif path.is_dir():
            yield bytes([FOLDER]) + name + date
            for child in sorted(path.iterdir()):
                yield from self.records(child)
            yield bytes([END])
        else:
            content = path.read_bytes()
            offset = self.query(path, content) if self.has_draft else 0
            kind = EXECUTABLE if status.st_mode & 0o100 else FILE
            yield bytes([kind]) + name + date + pack(">QQ", len(content), offset)
            yield from (content[at : at + MAX_DATA] for at in range(offset, len(content), MAX_DATA))

    def query(self, path, content):
        """How much of this file the receiver's draft holds."""
        self.write(pack(">BH", QUERY, 1) + string(path.relative_to(self.folder.parent).as_posix()), flush=True)
        length, digest = unpack(">Q32s", self.connection.receive(FILE_HAVE, about=self.id)[1])
        return length if sha256(content[:length]) == digest else 0

    def write(self, data, flush=False):
        self.unsent += data
        while len(self.unsent) >= (1 if flush else MAX_DATA):
            while not self.connection.credit:
                self.connection.receive(FILE_CREDIT, about=self.id)
            frame, self.unsent = self.unsent[:MAX_DATA], self.unsent[MAX_DATA:]
            self.connection.send(FILE_DATA, self.id, frame)
            self.connection.credit -= 1
            self.sent += len(frame)


def main(host, port, code, text, folder):
    address, identity = (host, int(port)), random_scalar()
    text, text_id, folder, key = Path(text).read_bytes(), os.urandom(16), Path(folder), os.urandom(16)

    first = Connection(address, identity)
    first.pair(code, "python")
    first.accept()
    print("paired", fingerprint(LINK_CURVE.multiply(identity, G)), "with", fingerprint(first.peer))
    first.send_text(text_id, text)
    transfer = Transfer(first, folder, key)
    print(transfer.run(cut_after=transfer.size // 2))

    second = Connection(address, identity, expected=first.peer)
    second.accept()
    second.send_text(text_id, text)
    print(Transfer(second, folder, key).run())
    print(Transfer(second, folder, key).run())
    second.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
