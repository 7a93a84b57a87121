"""What races and parties share: each changes only by applying events."""

from typing import Protocol, TypeVar

Event = TypeVar("Event")
Event_contra = TypeVar("Event_contra", contravariant=True)


class StateMachine(Protocol[Event_contra]):
    def apply(self, event: Event_contra) -> None: ...


def emit(machine: StateMachine[Event], *events: Event) -> list[Event]:
    """Apply the events, and return them for the caller to store."""
    for event in events:
        machine.apply(event)
    return list(events)
