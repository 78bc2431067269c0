#pragma once

#include <QStringList>

/// Lines as people and spreadsheets write them.
namespace tw::jcrawl {

/// Trimmed and unquoted, whatever separates them. Empty ones at the end are dropped.
QStringList fieldsOf(const QString &line);
/// Whether it starts with # or //.
bool isRemark(const QString &text);
/// Where a remark starts that follows other text and a space or separator; otherwise the length.
qsizetype remarkStart(const QString &line);

} // namespace tw::jcrawl
