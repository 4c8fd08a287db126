"""Makes and keeps the self-signed certificate. A browser remembers its owner's consent by the certificate."""

import os
import ssl
import tempfile
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from voice_host.phone.network import local_name

FILE_NAME = "phones.pem"
# Apple's devices refuse a certificate that lasts more than 825 days.
LIFETIME = timedelta(days=820)
MARGIN = timedelta(days=2)


def certificate_in(folder: Path, address: str) -> Path:
    """The file of the key and certificate. It is made anew only if it is missing, damaged or out of date."""
    path, now = folder / FILE_NAME, datetime.now(UTC)
    if not _is_good(path, now):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Only its owner may read a temporary file.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "wb") as file:
            file.write(_make(address, now))
        Path(draft).replace(path)
    return path


def _is_good(path: Path, now: datetime) -> bool:
    # Imported late: most evenings need no certificate.
    from cryptography import x509

    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path)
        kept = x509.load_pem_x509_certificate(path.read_bytes())
    except (OSError, ValueError):
        return False
    return kept.not_valid_before_utc <= now <= kept.not_valid_after_utc - MARGIN


def _make(address: str, now: datetime) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import rsa
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
    from cryptography.x509.oid import ExtendedKeyUsageOID

    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Voice host")])
    names = [
        x509.IPAddress(ip_address(address)),
        x509.DNSName(local_name().encode("ascii", "ignore").decode()),
    ]
    start = now - MARGIN
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
