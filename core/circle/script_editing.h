#pragma once

#include "core/circle/files/mentions.h"
#include "core/world/world.h"

/// What an editor of scripts asks. The answers come from the table of the language.
namespace wj::circle {

/// `splices` lie in the script. What the file cannot hold is left out, and `note` then says so.
Result<Edit> typeInScript(const World &world, RecordAddress trigger, const Splices &splices, QString &note);
/// Replaces the script, with the event, number and argument that it needs.
Result<Edit> startScript(const World &world, RecordAddress trigger, const dg::Word &starter);
/// What it is attached to, and when it runs.
QString triggerInWords(const World &world, RecordAddress trigger);
/// How many blocks deep the last line of this text lies.
int depthOfLastLine(const QString &script);
/// What could stand after `before`, where the user has begun with `typed`: each text, and its label.
QList<std::pair<QString, QString>> completions(const World &world, RecordAddress trigger,
                                               const QString &before, const QString &typed);

} // namespace wj::circle
