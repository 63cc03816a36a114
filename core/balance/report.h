#pragma once

#include "core/balance/survey.h"

/// A survey's results for programs: English headings, and chances from 0 to 1.
namespace wj::balance {

/// How a record's file is written in the first column.
using FileNamer = std::function<QString(DocumentId)>;

QString fightsCsv(const Survey &survey, const QList<Result<Fight>> &fights, const FileNamer &nameOf);
QString gainsCsv(const Survey &survey, const QList<Result<double>> &gains, const FileNamer &nameOf);

} // namespace wj::balance
