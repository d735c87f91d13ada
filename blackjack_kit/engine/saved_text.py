"""The text in a file, whichever editor or spreadsheet saved it."""

from json import detect_encoding


def text_of(saved: bytes) -> str:
    """Without any byte order mark. A byte that stands for no letter becomes U+FFFD."""
    return saved.decode(encoding_of(saved), errors="replace")


def encoding_of(saved: bytes) -> str:
    """UTF-8 or UTF-16, or else Windows-1252, which is what Excel means by plain "CSV"."""
    encoding = detect_encoding(saved)
    if encoding == "utf-8" and saved.decode(errors="ignore").encode() != saved:
        return "cp1252"
    return encoding
