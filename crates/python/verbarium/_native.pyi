from typing import Any, final

__all__ = ["Job", "Rows", "__version__", "main"]
__version__: str

def main(arguments: list[str]) -> int:
    """Runs the command, and gives its exit status."""

@final
class Rows:
    """A table in Arrow's memory."""

    def __len__(self) -> int: ...
    def columns(self) -> list[str]: ...
    def stream(self) -> object: ...
    def rows(self, start: int, stop: int) -> list[dict[str, Any]]: ...
    def column(self, place: int) -> list[Any]: ...

@final
class Job:
    """A job on a thread of its own. Its options are a JSON object."""

    def __new__(cls, name: str, options: str, text: bytes | None) -> Job:
        """With `text`, which is its whole source, it is done at once on this thread."""

    def feed(self, chunk: bytes) -> bool | None:
        """Offers text, or its end if empty. None means try again, and False that it has ended."""

    def wait(self) -> tuple[Rows, str] | None:
        """Its rows and its text, or None if it is still running."""

    def cancel(self) -> None: ...
    def progress(self) -> tuple[int, int | None, int]:
        """The work that is done, all the work if that is known, and the words that were read."""

    def notices(self) -> list[tuple[str | None, str]]:
        """Each notice, after the name of its class of warning if it has one."""
