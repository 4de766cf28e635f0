from typing import Any

from django.http import Http404
from django.utils import timezone
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.views import Resource, write
from tables.undo.steps import Step, last_step, undo_last_step


@extend_schema_serializer(many=False)
class UndoableSerializer(serializers.Serializer[Step]):
    id = serializers.IntegerField(required=False, help_text="Send it back to be sure which step is undone.")
    label = serializers.CharField(read_only=True)  # type: ignore[assignment]


class UndoResource(Resource[Any]):
    role = Role.DESK
    serializer_class = UndoableSerializer
    pagination_class = None

    def list(self, request: Request) -> Response:
        """This account's last step, or 404 if it cannot be undone."""
        if step := last_step(self.user, timezone.now()):
            return Response(UndoableSerializer(step).data)
        raise Http404

    @write(UndoableSerializer, UndoableSerializer)
    def create(self, till: Till, id: int | None = None) -> Step:
        """Undo it."""
        return undo_last_step(till, step_id=id)
