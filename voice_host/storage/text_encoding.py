"""Tells how a player's file or a typed line is encoded."""

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def encoding_of(data: bytes) -> str | None:
    """None if it is not text. Lighter libraries misread short texts, or UTF-16 with no byte-order mark."""
    # Imported late, since it takes over 30 MB and a spoken game with our own files has no need of it.
    import chardet

    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
