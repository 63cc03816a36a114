"""Writes the manual pages and shell completions from what the programs' --help prints.

Usage: from_help.py PROGRAM_FOLDER OUTPUT_FOLDER
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import completions
import manual_pages
from help_items import Command, Option


def ask(program: Path, *arguments: str) -> str:
    # Without the builder's settings and language, every build gives the same pages.
    with tempfile.TemporaryDirectory() as home:
        variables = {name: value for name, value in os.environ.items() if name != "LANGUAGE"}
        variables |= {"LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": home, "XDG_CONFIG_DIRS": home}
        return subprocess.run(
            [program, *arguments], env=variables, check=True, stdout=subprocess.PIPE, encoding="utf-8"
        ).stdout


def options_in(help_text: str) -> list[Option]:
    """Reads QCommandLineParser's table, whose texts wrap onto further indented lines."""
    options = []
    for line in help_text.split("\nOptions:\n")[1].split("\n\n")[0].splitlines():
        if row := re.fullmatch(r"  (-[\w-]+(?:, -[\w-]+)*)(?: <(.+?)>)?(?: +(.*))?", line):
            options.append(Option(row[1].split(", "), row[2] or "", row[3] or ""))
        else:
            options[-1].text += " " + line.strip()
    return options


def command_in(help_text: str) -> Command:
    usage, summary = help_text.split("\n\n")[0].split("\n", 1)
    program, _, arguments = usage.partition(" [options]")
    return Command(program.partition("worldjar-cli ")[2], arguments.strip(), summary, options_in(help_text))


def main(programs: Path, output: Path) -> None:
    cli = programs / "worldjar-cli"
    overview = ask(cli, "--help")
    # A command's name is its lower-case words; its arguments are in upper case.
    names = re.findall(r"(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*\b)*)", overview)
    commands = [command_in(ask(cli, *name.split(), "--help")) for name in names]
    editor = command_in(ask(programs / "worldjar", "--help"))
    version = ask(cli, "--version").split()[-1]

    files = {
        "man/worldjar.1": manual_pages.for_editor(editor, version),
        "man/worldjar-cli.1": manual_pages.for_cli(overview.splitlines()[1], commands, version),
    }
    for program, its in ("worldjar", [editor]), ("worldjar-cli", commands):
        files[f"bash/{program}"] = completions.for_bash(program, its)
        files[f"zsh/_{program}"] = completions.for_zsh(program, its)
    for name, text in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
