import json
from functools import cache
from pathlib import Path
from typing import Any

import typst
from django.utils import translation
from noto_cjk_sans_jp_regular import FONT_PATH

from billing.documents.models import Document
from billing.receipts.layout import receipt_layout
from billing.reports.layout import report_layout
from parlor.text import language


def typeset(document: Document) -> bytes:
    if document.receipt:
        with translation.override(document.receipt.issuer["language"]):
            return _compile("receipt.typ", receipt_layout(document.receipt))
    assert document.report
    with translation.override(document.report.issuer["language"]):
        return _compile("report.typ", report_layout(document.report))


def _compile(template: str, layout: dict[str, Any]) -> bytes:
    # Handed over as JSON, so that nothing in a name is read as markup.
    inputs = {"layout": json.dumps(layout), "language": language()}
    pdf = _compiler(template).compile(format="pdf", sys_inputs=inputs)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _compiler(template: str) -> typst.Compiler:
    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[Path(str(FONT_PATH)).parent]
    )
    return typst.Compiler(Path(__file__).with_name(template), font_paths=fonts)
