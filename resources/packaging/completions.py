"""Completion scripts for the commands that from_help.py has read."""

import re
from collections.abc import Iterator
from shlex import quote

from help_items import Command

# The names that help gives to arguments and values that are paths.
PATH = re.compile(r"PATH|FILE|FOLDER|MAP|CACHE|OUT|BASE|OURS|THEIRS")


def next_words(commands: list[Command]) -> dict[str, dict[str, str]]:
    """For each start of a command's name, the words that may follow and what they do."""
    words: dict[str, dict[str, str]] = {}
    for command in commands:
        parts = command.name.split()
        for count, word in enumerate(parts):
            summary = command.summary if count == len(parts) - 1 else f"The {word} commands."
            words.setdefault(" ".join(parts[:count]), {})[word] = summary
    if words:
        words[""] |= {"--help": "Lists the commands.", "--version": "Prints the version."}
    return words


BASH = r"""# Completion for @PROGRAM@, made from its --help.
@FUNCTION@() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    # Bash splits --option=value into three words.
    if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
    case ${COMP_WORDS[*]:1:COMP_CWORD-1} in
@CASES@
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F @FUNCTION@ @PROGRAM@
"""


def for_bash(program: str, commands: list[Command]) -> str:
    cases = [f"    {quote(start)}) words={quote(' '.join(words))} ;;" for start, words in next_words(commands).items()]
    for command in commands:
        names = " ".join(name for option in command.options for name in option.names)
        cases.append(f"    {quote(command.name)} | {quote(command.name + ' ')}*)" if command.name else "    *)")
        cases.append(f"        [[ $current == -* ]] && words={quote(names)}")
        for option in command.options:
            if option.choices:
                test = " || ".join(f"$previous == {name}" for name in option.names)
                cases.append(f"        [[ {test} ]] && words={quote(' '.join(option.choices))}")
        cases.append("        ;;")
    script = BASH.replace("@PROGRAM@", program).replace("@FUNCTION@", "_" + program.replace("-", "_"))
    return script.replace("@CASES@", "\n".join(cases))


def escaped(text: str) -> str:
    return re.sub(r"([\\\[\]:])", r"\\\1", text)


def zsh_specifications(command: Command) -> Iterator[str]:
    for option in command.options:
        action = f"({' '.join(option.choices)})" if option.choices else "_files" if PATH.match(option.value) else " "
        for name in option.names:
            if option.value:
                joint = "=" if name.startswith("--") else "+"
                yield f"*{name}{joint}[{escaped(option.text)}]:{escaped(option.value)}:{action}"
            else:
                yield f"{name}[{escaped(option.text)}]"
    arguments = command.arguments.split()
    # Where no argument is called a path, as in OLD NEW, any may be one. Only dice take none.
    are_all_paths = not any(PATH.search(word) or "EXPR" in word for word in arguments)
    for word in arguments:
        start = "*:" if "..." in word else "::" if word.startswith("[") else ":"
        yield f"{start}{word.strip('[].')}:{'_files' if are_all_paths or PATH.search(word) else ' '}"


def for_zsh(program: str, commands: list[Command]) -> str:
    lines = [f"#compdef {program}", f"# Completion for {program}, made from its --help.", "local -a choices"]
    lines.append('case "${words[2,CURRENT-1]}" in')
    for start, words in next_words(commands).items():
        choices = " ".join(quote(f"{word}:{summary}") for word, summary in words.items())
        lines += [f"{quote(start)})", f"    choices=({choices})", "    _describe command choices ;;"]
    for command in commands:
        lines.append(f"{quote(command.name)} | {quote(command.name + ' ')}*)" if command.name else "*)")
        if count := len(command.name.split()):
            lines.append(f"    shift {count} words; (( CURRENT -= {count} ))")
        call = ["    _arguments -S", *map(quote, zsh_specifications(command))]
        lines.append(" \\\n        ".join(call) + " ;;")
    return "\n".join([*lines, "esac", ""])
