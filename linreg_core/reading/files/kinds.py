"""Attached files: workbooks by their cells, everything else as text."""

from pathlib import PurePath

from charset_normalizer import from_bytes

from linreg_core.errors import DataError

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".heif", ".bmp", ".tif", ".tiff")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".ppt", ".pptx", ".odt", ".pages", ".rtf")
_SEND_INSTEAD = "Paste the numbers as text, or attach a CSV, xlsx, xls or ods file."


def check_kind(name: str, start: bytes = b"") -> None:
    """Refuse a file that holds no cells, and say what to send."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _PICTURES or start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        raise DataError(
            f"That is an image, and I cannot read numbers from a picture. {_SEND_INSTEAD} "
            "On most phones you can press and hold the text in a photo to copy it."
        )
    if suffix in _DOCUMENTS or start.startswith(b"%PDF"):
        raise DataError(f"I cannot read a PDF or a document. Copy the table out of it. {_SEND_INSTEAD}")
    if suffix in (".numbers", ".zip", ".sav", ".dta", ".rds", ".rdata", ".mat", ".mtw", ".jmp"):
        raise DataError(f"I cannot open a {suffix} file. {_SEND_INSTEAD}")


def is_workbook(content: bytes) -> bool:
    return content.startswith(_WORKBOOK_STARTS)


def decode(content: bytes) -> str:
    best = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if best is None:
        raise DataError(f"That file is not text or a spreadsheet that I can read. {_SEND_INSTEAD}")
    return str(best)
