"""What all the commands share: their parser, and the printing of text that comes from files."""

import argparse
import sys
from collections.abc import Callable, Iterable
from typing import NoReturn, TextIO


class Parser(argparse.ArgumentParser):
    """An argument parser that reports a mistake in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(status=2, message=f"{self.prog}: {message} (see --help)\n")


AddParser = Callable[..., Parser]
"""The `add_parser` method of argparse's subparsers, which adds a command."""


def print_sanitized(text: str, file: TextIO | None = None) -> None:
    """Print text with "?" for control characters, so that a file cannot drive the terminal."""
    characters = [
        character if character.isprintable() or character == "\n" else "?" for character in text
    ]
    print("".join(characters), file=file)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        print_sanitized(f"note: {note}")


def print_warning(text: str) -> None:
    print_sanitized(f"warning: {text}", file=sys.stderr)
