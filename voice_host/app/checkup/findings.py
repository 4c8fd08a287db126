"""What a check found, and the checks that need no sound."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from voice_host.app.keep_awake import kept_awake
from voice_host.core.errors import BadInput
from voice_host.models import unready_models
from voice_host.phone.network import address_of, listen
from voice_host.storage.settings import Settings


@dataclass(frozen=True)
class CheckResult:
    """In sentences that can be spoken. Only a problem has a fix."""

    topic: str
    text: str
    fix: str | None = None

    def __str__(self) -> str:
        return f"{self.text} {self.fix}" if self.fix else self.text


def check_models(settings: Settings) -> CheckResult:
    try:
        unready = unready_models(settings)
    except BadInput as error:
        return CheckResult("Models", str(error), "Correct it in your settings.")
    if unready:
        fix = "Connect to the internet and run voice-host setup."
        return CheckResult("Models", f"Missing or damaged: {', '.join(unready)}.", fix)
    return CheckResult("Models", "The speech models are ready.")


def check_machine(settings: Settings) -> Iterator[CheckResult]:
    yield _check_phones(settings)
    with kept_awake() as awake:
        sleep = "I can keep this computer awake during play."
        yield CheckResult(
            "Sleep", sleep if awake else "I cannot keep this computer awake, if it is set to sleep."
        )


def _check_phones(settings: Settings) -> CheckResult:
    """Opens the port for a moment. The address comes from this machine's own list, so nothing is sent."""
    try:
        with listen(settings.bind, settings.port) as listener:
            address = address_of(listener)
    except BadInput as error:
        problem, _, advice = str(error).partition(": ")
        return CheckResult("Phones", f"{problem}.", advice[:1].upper() + advice[1:] or "Try another port.")
    place = urlsplit(address)
    if not ip_address(place.hostname or "").is_loopback:
        return CheckResult(
            "Phones", f"Phones on the same Wi-Fi open {place.netloc}, if the firewall allows it."
        )
    fix = "Join the Wi-Fi that the phones are on." if settings.bind == "0.0.0.0" else None
    return CheckResult(
        "Phones", f"The phone page is at {place.netloc}, which only this computer can open.", fix
    )
