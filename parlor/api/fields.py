"""Fields that turn the ids and codes in a request into rows."""

from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from parlor.query import YEARS


def _pick(rows: dict[Any, Model], key: object) -> Model:
    if key not in rows:
        raise serializers.ValidationError(_("There is no “%s”.") % key)
    return rows[key]


class Reference(serializers.RelatedField[Any, Any, Any]):
    queryset: QuerySet[Any]


@extend_schema_field(int)
class ById(Reference):
    def to_internal_value(self, data: Any) -> Model:
        pk = _id_field().run_validation(data)
        return _pick(self.queryset.in_bulk([pk]), pk)

    def to_representation(self, value: Any) -> int:
        return int(value.pk)


@extend_schema_field(str)
class ByCode(Reference):
    @cached_property
    def rows(self) -> dict[str, Model]:
        """Coded rows are few, so one query serves every line of an order."""
        return {row.code: row for row in self.queryset.all()}

    def to_internal_value(self, data: Any) -> Model:
        return _pick(self.rows, serializers.CharField(max_length=50).run_validation(data))

    def to_representation(self, value: Any) -> str:
        return str(value.code)


class ByIds(serializers.ListField):
    """Several rows in the order given, in one query."""

    def __init__(self, *, queryset: QuerySet[Any], **options: Any) -> None:
        super().__init__(child=_id_field(), **options)
        self.queryset = queryset

    def run_validation(self, data: Any = serializers.empty) -> list[Model]:
        ids = super().run_validation(data)
        rows = self.queryset.in_bulk(ids)
        return [_pick(rows, pk) for pk in ids]


class Moment(serializers.DateTimeField):
    """ISO 8601, in the shop's time zone unless it says otherwise."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.year not in YEARS:
            self.fail("overflow")
        return super().enforce_timezone(value)


def _id_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**63 - 1)
