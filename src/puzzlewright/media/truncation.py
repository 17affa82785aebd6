"""Telling that a picture file was cut short, before any time is spent on decoding it."""

JPEG, PNG, GIF = b"\xff\xd8", b"\x89PNG", b"GIF8"
"""How each starts."""


def ends_early(content: bytes) -> bool:
    """Whether a file stops short, judged without decoding it. WebP and HEIC see that on opening."""
    if content.startswith(JPEG):
        # Step over the headers, since a thumbnail among them has an end marker of its own.
        at = 2
        while content[at : at + 1] == b"\xff" and content[at + 1 : at + 2] not in b"\xda\xff":
            at += 2 + int.from_bytes(content[at + 2 : at + 4], "big")
        return content.find(b"\xff\xd9", at) < 0
    if content.startswith(PNG):
        return content.rfind(b"IEND") < 0
    if content.startswith(GIF):
        return _gif_ends_early(content)
    return False


def _gif_ends_early(content: bytes) -> bool:
    def past_palette(flags: int) -> int:
        return 3 << (flags & 7) + 1 if flags & 0x80 else 0

    try:
        at = 13 + past_palette(content[10])
        while at != len(content) and content[at] in b"!,":
            at += 2 if content[at] == ord("!") else 11 + past_palette(content[at + 9])
            while content[at]:
                at += content[at] + 1
            at += 1
    except IndexError:
        return True
    return False
