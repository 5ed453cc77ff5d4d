"""Turns a game's immutable values into JSON and back."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, shape: Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value).decode()

    def load(self, stored: str) -> T:
        try:
            # Ignoring extras would load a renamed field as its default, without a word.
            return self._adapter.validate_json(stored, extra="forbid")
        except ValueError as error:
            # Pydantic's message quotes the snapshot, secrets and all, and would reach the log.
            problem = type(error).__name__
        raise ValueError(f"A stored value does not fit its type ({problem}).")
