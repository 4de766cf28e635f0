import pytest

from billing.documents import tasks
from billing.models import Document
from tests.conftest import pdf_text

pytestmark = pytest.mark.usefixtures("day")


def receipt_text(api, receipt):
    return pdf_text(api, f"receipts/{receipt['receipt']}/pdf/")


def test_a_receipt_is_a_qualified_simplified_invoice(desk):
    receipt = desk.sell(handed=2000, beer=2, onigiri=3)
    assert desk.request("GET", f"receipts/{receipt['receipt']}/pdf/").status_code == 202
    text = receipt_text(desk, receipt)
    for required in (
        "麻雀サンプル荘",
        "登録番号T9234567890123",
        "2027年1月8日",
        "ビール¥500×2¥1,000",
        "おにぎり（持ち帰り）※",
        "※は軽減税率対象です",
        "10%対象¥1,000（内消費税等）¥90",
        "8%対象（軽減）¥540（内消費税等）¥40",
        "お預かり¥2,000お釣り¥460",
    ):
        assert required in text


def test_a_receipt_keeps_the_issuer_of_its_day(desk, manager):
    before = desk.sell(beer=1)
    manager.patch("shop/", name="New Name", registration_number="", document_language="en")
    after = desk.sell(beer=1)
    assert "領収書麻雀サンプル荘" in receipt_text(desk, before)
    assert "ReceiptNewName" in receipt_text(desk, after)
    assert "Registration" not in receipt_text(desk, after)


def test_names_stay_text_in_a_pdf(desk, manager):
    name = '髙﨑𠮷#read("x")*$_<b>\\'
    manager.patch("shop/", name=name)
    manager.patch("menu/beer/", name=name)
    assert receipt_text(desk, desk.sell(beer=1)).count(name) == 2


def test_a_refund_slip_shows_the_original_date(desk, manager, clock):
    visits = desk.trio()
    game = desk.play(visits)
    desk.check_out(visits[0])
    clock.advance(hours=6)
    text = receipt_text(desk, manager.post(f"games/{game}/void/", reason="miscount")["refunds"][0])
    for required in (
        "返金伝票",
        "日時2027年1月9日",
        "元の取引日時2027年1月8日",
        "10%対象-¥800（内消費税等）-¥72",
    ):
        assert required in text


def test_the_daily_report_has_its_pdf_once_the_day_is_closed(desk, manager, day):
    desk.sell(beer=2, onigiri=3)
    assert manager.request("GET", f"days/{day}/report/pdf/").status_code == 409
    manager.post(f"days/{day}/close/", counted=31440)
    text = pdf_text(manager, f"days/{day}/report/pdf/")
    for figure in ("飲食¥1,540", "現金¥1,540", "8%対象（軽減）¥540", "半荘数0", "客数0", "過不足-¥100"):
        assert figure in text


def test_a_document_that_fails_holds_up_no_other_and_is_tried_again(desk, monkeypatch):
    first, second = desk.sell(beer=1), desk.sell(beer=2)
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "typeset", lambda document: b"%PDF" if document.receipt.number == 2 else 1 / 0)
        tasks.render_pending_documents.apply()
    statuses = [
        desk.request("GET", f"receipts/{each['receipt']}/pdf/").status_code for each in (first, second)
    ]
    assert statuses == [202, 200]
    assert "¥500" in receipt_text(desk, first)


def test_an_old_pdf_is_dropped_and_made_again_when_asked_for(desk, clock):
    receipt = desk.sell(beer=1)
    first = receipt_text(desk, receipt)
    clock.advance(days=91)
    tasks.drop_old_pdfs.apply()
    assert not Document.objects.exists()
    assert desk.request("GET", f"receipts/{receipt['receipt']}/pdf/").status_code == 202
    assert receipt_text(desk, receipt) == first
