"""Where the files that come with the program are."""

from pathlib import Path


def data_folder(name: str) -> Path:
    """`audio`, `config` or `grammars`: from the checkout if this is one, else from the wheel."""
    package = Path(__file__).parents[1]
    in_checkout = (package.parent / "pyproject.toml").exists() and (package.parent / name).is_dir()
    return package.parent / name if in_checkout else package / "data" / name


def is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(data_folder(name)) for name in ("config", "grammars"))
