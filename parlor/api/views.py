"""What every part of the API is built from."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.db.models import Model, QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action as route
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role, User
from parlor.actions.once import once
from parlor.actions.records import change_setting
from parlor.actions.till import Till
from parlor.api.errors import RefusalSerializer
from parlor.api.pagination import InGivenOrder
from parlor.query import ID, ids_in

M = TypeVar("M", bound=Model)
SerializerClass = type[serializers.BaseSerializer[Any]]
Handler = Callable[..., Response]

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="The same key and body give the first answer again, and do nothing.",
)
DAY_FILTER = OpenApiParameter("day", int, description="Only those of this business day.")


class Resource(viewsets.GenericViewSet[M]):
    role = Role.MANAGER
    is_setting = False  # Then only managers add and edit, whoever may read.
    lookup_value_regex = ID.pattern

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def required_role(self) -> Role:
        return Role.MANAGER if self.is_setting and self.action in ("create", "partial_update") else self.role

    def listing(self, serializer: SerializerClass, rows: Any) -> Response:
        return self.get_paginated_response(serializer(self.paginate_queryset(rows), many=True).data)

    def of_chosen_day(self, rows: QuerySet[M]) -> QuerySet[M]:
        query = self.request.query_params
        return rows.filter(day__in=ids_in(query, DAY_FILTER.name)) if DAY_FILTER.name in query else rows


def write(
    takes: SerializerClass | None,
    gives: SerializerClass,
    *,
    status: int = 200,
    at: str = "",
    detail: bool = True,
    **view_options: Any,
) -> Callable[[Callable[..., Any]], Handler]:
    """Make `method(self, till, **fields)` a handler: validated, locked, idempotent and in the schema.

    With `at`, it is a POST to that path below one of the resource's rows, or without `detail` below its list.
    """
    responses = {status: gives, "4XX": RefusalSerializer}
    describe = extend_schema(
        request=getattr(takes, "model", takes), responses=responses, parameters=[IDEMPOTENCY_KEY]
    )

    def decorate(perform: Callable[..., Any]) -> Handler:
        @wraps(perform)
        def handler(view: Resource[Any], request: Request, **_: str) -> Response:
            def answer(till: Till) -> Any:
                body = gives(perform(view, till, **(validated(takes, request) if takes else {}))).data
                return {**body, "notices": till.notices} if till.notices else body

            key = request.headers.get(IDEMPOTENCY_KEY.name, "")
            sent = [request.method, request.path, request.data]
            return Response(once(view.user, key, sent, answer), status)

        if at:
            return describe(route(detail=detail, methods=["post"], url_path=at, **view_options)(handler))
        return describe(handler)

    return decorate


def validated(takes: SerializerClass, request: Request) -> dict[str, Any]:
    serializer = takes(data=request.data, partial=request.method == "PATCH")
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class OfferingSerializer(serializers.ModelSerializer[M]):
    # Declared, so that the action checks that it is unique, knowing which row is being edited.
    code = serializers.SlugField(max_length=50, required=False, help_text="Made up if it is left out.")


def setting_resource(serializer: type[serializers.ModelSerializer[Any]], by: str) -> type[Resource[Any]]:
    """A list that staff read and managers add to and edit, addressed `by` its code or its id."""
    model: Any = serializer.Meta.model

    class SettingResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Resource[Any]):
        queryset = model._default_manager.all()
        serializer_class = serializer
        pagination_class = InGivenOrder
        lookup_field = by
        lookup_value_regex = ID.pattern if by == "pk" else "[-a-zA-Z0-9_]+"
        role = Role.DESK
        is_setting = True

        @write(serializer, serializer, status=201)
        def create(self, till: Till, **values: Any) -> Any:
            return change_setting(till, record=model(), values=values)

        @write(serializer, serializer)
        def partial_update(self, till: Till, **values: Any) -> Any:
            return change_setting(till, record=self.get_object(), values=values)

    return SettingResource
