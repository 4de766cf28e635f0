from billing.documents.models import Document
from billing.menu.models import MenuItem
from billing.receipts.models import Payment, Receipt, ReceiptLine, ReceiptTax
from billing.reports.models import DailyReport
from billing.tabs.models import Charge, Tab

__all__ = [
    "Charge",
    "DailyReport",
    "Document",
    "MenuItem",
    "Payment",
    "Receipt",
    "ReceiptLine",
    "ReceiptTax",
    "Tab",
]
