"""Reading a PDF back."""

import base64
import re
import zlib

import pypdfium2


def texts(pdf):
    """Each page's words, on one line."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def ink_box(page):
    """Left, top, right and bottom of all that is printed, in points."""
    return page.render().to_pil().convert("L").point(lambda grey: grey < 250).getbbox()


def operands(pdf, operator):
    """The numbers given to an operator on any page, read with no PDF library."""
    packed = re.findall(rb"\nstream\n([!-uz]+)~>", pdf)
    streams = (base64.a85decode(stream) for stream in packed)
    content = b"\n".join(zlib.decompress(stream) for stream in streams if stream[:1] == b"x")
    return [float(number) for number in re.findall(rb"([\d.]+) %b\s" % operator.encode(), content)]
