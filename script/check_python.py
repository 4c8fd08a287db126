"""Says why our libraries have no wheels for this Python, and fails. Any Python, however old, can run it."""

import platform
import sys
import sysconfig

OLDEST, NEWEST, NEWEST_ON_OLDER_MACS = (3, 11), (3, 14), (3, 13)
OLDEST_GLIBC = (2, 28)


def numbers(version):
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def objection():
    build, newest = sysconfig.get_platform(), NEWEST
    if sys.platform == "darwin":
        macos = numbers(platform.mac_ver()[0])
        if macos < (13,):
            return "macOS 13 or later"
        newest = NEWEST_ON_OLDER_MACS if macos < (14,) or platform.machine() != "arm64" else NEWEST
    elif sys.platform == "win32":
        if build != "win-amd64":
            return "the 64-bit x86 build of Python: install Python 3.13 from python.org"
    elif sys.maxsize < 2**32 or platform.machine() not in ("x86_64", "aarch64"):
        return "a 64-bit x86 or Arm system, such as 64-bit Raspberry Pi OS"
    elif numbers(platform.libc_ver()[1]) < OLDEST_GLIBC and sys.version_info >= OLDEST:
        return "Linux with glibc 2.28 or later"
    if not OLDEST <= sys.version_info[:2] <= newest:
        versions = OLDEST + newest + tuple(sys.version_info[:2])
        return "Python {}.{} to {}.{} here, not {}.{}: install Python 3.13".format(*versions)
    if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the ordinary build of Python, not PyPy or a free-threaded one: install Python 3.13"
    return None


if __name__ == "__main__":
    need = objection()
    if need:
        print("voice-host needs " + need + ".")
    sys.exit(bool(need))
