from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

import billing.urls
import tables.urls
from parlor.accounts import pages as accounts
from parlor.accounts import pin_pages
from parlor.accounts.api import StaffResource
from parlor.accounts.pin_api import TillResource
from parlor.members import pages as members
from parlor.members.api import MemberResource
from parlor.notes import pages as notes
from parlor.notes.api import NoteResource
from parlor.shop.api import ShopResource
from parlor.shop.pages import shop_settings
from parlor.web import status

router = SimpleRouter()
router.register("members", MemberResource, "api-member")
router.register("staff", StaffResource, "api-staff")
router.register("till", TillResource, "api-till")
router.register("notes", NoteResource, "api-note")

api = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("shop/", ShopResource.as_view({"get": "retrieve", "patch": "partial_update"})),
    *tables.urls.api,
    *billing.urls.api,
    *router.urls,
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("healthz", status.health),
    path("", accounts.home, name="home"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("language/", set_language, name="set-language"),
    path("password/", accounts.change_password, name="change-password"),
    path("password/changed/", accounts.password_changed, name="password-changed"),
    path("pin/", pin_pages.choose_pin, name="choose-pin"),
    path("switch/", pin_pages.switch_staff, name="switch-staff"),
    path("notes/", notes.leave_note, name="leave-note"),
    path("notes/<int:pk>/done/", notes.clear_note, name="clear-note"),
    path("invitations/<int:pk>/<str:token>/", accounts.accept_invitation, name="accept-invitation"),
    path("members/", members.member_list, name="members"),
    path("members/new/", members.register_member, name="member-new"),
    path("members/<int:pk>/edit/", members.edit_member, name="member-edit"),
    path("members/<int:pk>/invitation/", members.member_invitation, name="member-invitation"),
    path("settings/", shop_settings, name="shop-settings"),
    path("settings/staff/", accounts.staff_list, name="staff-settings"),
    path("settings/staff/new/", accounts.edit_staff, name="staff-new"),
    path("settings/staff/<int:pk>/", accounts.edit_staff, name="staff-edit"),
    path("settings/staff/<int:pk>/invite/", accounts.invite_staff, name="staff-invite"),
    *tables.urls.pages,
    *billing.urls.pages,
]

handler404 = status.not_found
handler500 = status.server_error
