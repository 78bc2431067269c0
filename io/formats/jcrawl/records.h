#pragma once

#include "model/level/level.h"

#include <QStringList>

namespace tw::jcrawl {

enum class Section : std::uint8_t { Title, Count, Layout, Entities };

/// "[layout]" and so on, as the game spells them; empty for `Title`.
QString headerOf(Section section);
std::optional<Section> sectionOfHeader(const QString &text, Qt::CaseSensitivity sensitivity);

/// The game takes only its own spelling. People also write other cases, `7.0` and `left`.
enum class Spelling : std::uint8_t { Exact, Loose };

std::optional<int> integerOf(const QString &field, Spelling spelling);
bool isKeyword(const QString &field, Spelling spelling);

struct Record
{
    Entity entity;
    QString tail; ///< What follows it on its line and means nothing, with its leading comma.

    /// In the game's spelling.
    QString text() const;
};

/// The records among the fields of one line. Fields ahead of the first are passed over.
Result<std::vector<Record>> recordsIn(const QStringList &fields, Spelling spelling);

/// The fields of a line as people and spreadsheets write it: trimmed and unquoted, whatever
/// separates them. Empty ones at the end are dropped.
QStringList fieldsOf(const QString &line);
/// Whether it starts with # or //.
bool isRemark(const QString &text);
/// Where a remark starts that follows other text and a space or separator; otherwise the length.
qsizetype remarkStart(const QString &line);

} // namespace tw::jcrawl
