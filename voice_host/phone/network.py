"""Opens the listening socket, and works out the address that a phone should be told."""

import errno
import re
import socket
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from voice_host.core.errors import BadInput

# Containers, virtual machines and VPNs: no phone on the Wi-Fi can reach these.
# Linux and macOS give a short name, and Windows the maker's description.
VIRTUAL = re.compile(
    r"^(?:docker|br-|bridge|veth|virbr|vbox|vm|vnic|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|feth)"
    r"|virtual|vpn|tunnel|loopback|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)


def listen(bind: str, port: int) -> socket.socket:
    try:
        address = ip_address("127.0.0.1" if bind == "localhost" else bind)
    except ValueError:
        raise BadInput(f"Cannot serve the phones on {bind!r}: give an IP address, such as 0.0.0.0.") from None
    if not 0 <= port <= 65535:
        raise BadInput(f"There is no port {port}: choose one from 0 to 65535.")
    family = socket.AF_INET if address.version == 4 else socket.AF_INET6
    everywhere = address.version == 6 and address.is_unspecified and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((str(address), port), family=family, dualstack_ipv6=everywhere)
    except OSError as error:
        reasons = {
            errno.EADDRINUSE: f"Port {port} is already in use: choose another with --port.",
            errno.EACCES: f"Port {port} needs an administrator: choose one above 1023 with --port.",
            errno.EADDRNOTAVAIL: f"{bind} is not an address of this machine: choose another with --bind.",
        }
        fallback = f"Cannot serve the phones on {bind}, port {port}: {error.strerror}."
        raise BadInput(reasons.get(error.errno or 0, fallback)) from None


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url(home_address(ifaddr.get_adapters()) if ip_address(host).is_unspecified else host, port)


def reachable_address(bound_to: str, port: int) -> str | None:
    """The address as it is now. None if it cannot change, or if no phone could reach it."""
    if not ip_address(bound_to).is_unspecified:
        return None
    host = home_address(each for each in ifaddr.get_adapters() if not VIRTUAL.search(each.nice_name))
    return None if ip_address(host).is_loopback or ip_address(host).is_link_local else _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """The address most likely to be on the home network."""
    ranked = []
    for adapter in adapters:
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                address = IPv4Address(entry.ip)
                drawbacks = (
                    address.is_loopback,
                    address.is_link_local,
                    bool(VIRTUAL.search(adapter.nice_name)),
                    not address.is_private,
                    # At home that is the router's, so this machine is the router of some network of its own.
                    entry.ip.endswith(".1"),
                    not entry.ip.startswith("192.168."),
                )
                ranked.append((drawbacks, entry.ip))
    return min(ranked)[1] if ranked else "127.0.0.1"


def is_nearby(client: str, adapters: Callable[[], Iterable[ifaddr.Adapter]]) -> bool:
    """Whether the address is private, or on one of this machine's networks, as a phone's IPv6 address is."""
    address = ip_address(client.removeprefix("::ffff:") if "." in client else client)
    return not address.is_global or any(
        address in ip_network((own.ip if isinstance(own.ip, str) else own.ip[0], own.network_prefix), False)
        for adapter in adapters()
        for own in adapter.ips
        # A tunnel may claim the whole internet as its network.
        if own.network_prefix
    )


def local_name() -> str:
    """The name that this machine answers to where it runs multicast DNS."""
    return socket.gethostname().lower().split(".")[0] + ".local"
