from django.urls import path
from rest_framework.routers import SimpleRouter

from billing.menu.api import MenuResource
from billing.menu.pages import menu_settings
from billing.receipts import pages as receipts
from billing.receipts.api import ReceiptResource, SaleResource

router = SimpleRouter()
router.register("sales", SaleResource, "api-sale")
router.register("receipts", ReceiptResource, "api-receipt")
router.register("menu", MenuResource, "api-menu")
api = router.urls

pages = [
    path("counter/", receipts.counter_sale, name="counter-sale"),
    path("receipts/", receipts.receipt_list, name="receipts"),
    path("receipts/<int:pk>/", receipts.receipt_detail, name="receipt"),
    path("receipts/<int:pk>/pdf/", receipts.receipt_pdf, name="receipt-pdf"),
    *menu_settings.urls(),
]
