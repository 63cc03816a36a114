#include "core/circle/rules/rules.h"

namespace wj::circle {

namespace {

/// As the server tells a script's words: by how the line starts, in any letter case.
bool startsWithWord(QByteArrayView line, QByteArrayView word)
{
    return line.left(word.size()).compare(word, Qt::CaseInsensitive) == 0;
}

void checkBlocks(check::Findings &findings, const Record &trigger, ByteRange script)
{
    const QByteArrayView bytes = trigger.bytes().first(script.end);
    // The server matches each kind of block by itself.
    QList<Line> ifs;
    QList<Line> loops;
    for (Line line = lineFrom(bytes, script.begin); line.begin < bytes.size();
         line = lineFrom(bytes, line.next)) {
        const QByteArrayView text = line.in(bytes).trimmed();
        if (startsWithWord(text, "if "))
            ifs.append(line);
        else if (startsWithWord(text, "while ") || startsWithWord(text, "switch "))
            loops.append(line);
        else if (startsWithWord(text, "end") && !ifs.isEmpty())
            ifs.removeLast();
        else if (startsWithWord(text, "done") && !loops.isEmpty())
            loops.removeLast();
    }
    for (const auto &[open, closer] : {std::pair(&ifs, u"end"_s), std::pair(&loops, u"done"_s)}) {
        for (const Line line : std::as_const(*open)) {
            findings.add(
                {u"unclosed-block", Severity::Warning}, ByteRange{line.begin, line.end},
                QString::fromLatin1(script::commands.key),
                Tr::tr("This block has no “%1”, so the script may stop early or skip its last lines.")
                    .arg(closer),
                QString::number(trigger.vnum()));
        }
    }
}

} // namespace

void checkScripts(check::Findings &findings)
{
    const WorldFile &file = fileOf(findings.world(), findings.id());
    for (int index = 0; index < file.size() && file.kind() == Kind::Trigger; ++index) {
        if (const Cell *script = file[index].find(script::commands))
            checkBlocks(findings, file[index], script->range());
    }
}

} // namespace wj::circle
