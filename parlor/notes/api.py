from django.db.models import QuerySet
from rest_framework import mixins, serializers

from parlor.accounts.models import Role
from parlor.actions.till import Till
from parlor.api.views import Resource, write
from parlor.notes import actions
from parlor.notes.models import NOTE_LENGTH, ShiftNote


class NoteSerializer(serializers.Serializer[ShiftNote]):
    id = serializers.IntegerField(read_only=True)
    text = serializers.CharField(max_length=NOTE_LENGTH)
    author = serializers.CharField(read_only=True)
    at = serializers.DateTimeField(read_only=True)


class NoteResource(mixins.ListModelMixin, Resource[ShiftNote]):
    """Notes for the next shift. The list holds those that have not been cleared."""

    role = Role.DESK
    serializer_class = NoteSerializer

    def get_queryset(self) -> QuerySet[ShiftNote]:
        return ShiftNote.current() if self.action == "list" else ShiftNote.objects.all()

    @write(NoteSerializer, NoteSerializer, status=201)
    def create(self, till: Till, text: str) -> ShiftNote:
        return actions.leave_note(till, text=text)

    @write(None, NoteSerializer, at="clear")
    def clear(self, till: Till) -> ShiftNote:
        return actions.clear_note(till, note=self.get_object())
