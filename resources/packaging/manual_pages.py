"""Manual pages, in roff, for the commands that from_help.py has read."""

import re
from collections.abc import Iterable, Iterator

from help_items import Command, Option


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("'", r"\(aq")
    text = re.sub(r"(?<![a-z])-|-(?![a-z])|(?<=\S)-(?=\S*=)", r"\\-", text)
    text = re.sub(r"[^\x00-\x7f]", lambda letter: rf"\[u{ord(letter[0]):04X}]", text)
    return r"\&" + text if text.startswith(".") else text


def typed(text: str) -> str:
    """As it is to be typed, so that its dashes can be searched for and pasted."""
    return r"\fB" + text.replace("-", r"\-") + r"\fR"


def usage(program: str, command: Command) -> str:
    return rf"{typed(f'{program} {command.name}'.strip())} [\fIoptions\fR] \fI{roff(command.arguments)}\fR"


def listed(options: Iterable[Option]) -> Iterator[str]:
    for option in options:
        value = rf" \fI{roff(option.value)}\fR" if option.value else ""
        yield from (".TP", ", ".join(map(typed, option.names)) + value, roff(option.text))


def page(program: str, summary: str, version: str, body: list[str], other: str) -> str:
    summary = summary[0].lower() + summary[1:].rstrip(".")
    return "\n".join(
        [
            f'.TH {program.upper()} 1 "" "Worldjar {version}" "User Commands"',
            ".nh",
            ".ad l",
            ".SH NAME",
            rf"{program} \- {roff(summary)}",
            *body,
            ".SH SEE ALSO",
            f"{typed(other)}(1)",
            ".PP",
            r"The manual is under F1 in the editor, and is installed in \fIshare/doc/worldjar/manual\fR.",
            "",
        ]
    )


def for_editor(editor: Command, version: str) -> str:
    body = [
        ".SH SYNOPSIS",
        usage("worldjar", editor),
        ".SH DESCRIPTION",
        roff(editor.summary),
        roff("It edits WolfMUD zones, CircleMUD and tbaMUD worlds, and Dragon's Spine maps,"),
        "and leaves every byte that you did not change as it was.",
        ".PP",
        r"Each \fIPATH\fR is the folder of a world, a zone or a map.",
        ".SH OPTIONS",
        *listed(editor.options),
    ]
    return page("worldjar", editor.summary, version, body, "worldjar-cli")


def for_cli(summary: str, commands: list[Command], version: str) -> str:
    body = [
        ".SH SYNOPSIS",
        rf"{typed('worldjar-cli')} \fICOMMAND\fR [\fIoptions\fR] \fIARGUMENT\fR...",
        ".br",
        f"{typed('worldjar-cli --help')} | {typed('--version')}",
        ".SH DESCRIPTION",
        roff(summary),
        "It needs no display, and prints results on standard output and messages on standard error.",
        ".PP",
        f"Every command takes {typed('--help')}. Put {typed('--')} before an argument that starts with a dash.",
        ".SH COMMANDS",
    ]
    for command in commands:
        body += [f".SS {command.name}", usage("worldjar-cli", command), ".PP", roff(command.summary)]
        body += listed(option for option in command.options if "--help" not in option.names)
    body.append(".SH EXIT STATUS")
    for status, meaning in enumerate(["Done.", "Errors were found, or the request was refused.", "Wrong usage."]):
        body += [".TP", typed(str(status)), meaning]
    return page("worldjar-cli", summary, version, body, "worldjar")
