"""The commands and options that a program's --help lists."""

import re
from dataclasses import dataclass, field


@dataclass
class Option:
    names: list[str]  # with their dashes
    value: str  # empty for a switch
    text: str

    @property
    def choices(self) -> list[str]:
        listed = re.match(r"One of: ([\w, -]+)\.", self.text)
        return listed[1].split(", ") if listed else []


@dataclass
class Command:
    name: str  # empty for a program that has no commands
    arguments: str
    summary: str
    options: list[Option] = field(default_factory=list)
