from django.urls import path
from rest_framework.routers import SimpleRouter

from billing.menu.api import MenuResource, StockResource
from billing.menu.pages import menu_settings, sold_out
from billing.receipts import pages as receipts
from billing.receipts.api import ReceiptResource, SaleResource

router = SimpleRouter()
router.register("sales", SaleResource, "api-sale")
router.register("receipts", ReceiptResource, "api-receipt")
router.register("menu", MenuResource, "api-menu")
router.register("menu", StockResource, "api-stock")
api = router.urls

pages = [
    path("counter/", receipts.counter_sale, name="counter-sale"),
    path("receipts/", receipts.receipt_list, name="receipts"),
    path("receipts/<int:pk>/", receipts.receipt_detail, name="receipt"),
    path("receipts/<int:pk>/pdf/", receipts.receipt_pdf, name="receipt-pdf"),
    path("sold-out/", sold_out, name="sold-out"),
    *menu_settings.urls(),
]
