#pragma once

#include <QJsonObject>
#include <QStringList>

namespace tw {

/// What a write will do to the files that are there, by their whole paths. A file that only moves
/// with its level, or gets the content that it has, is not in it.
struct WriteAccount
{
    QStringList deleted;
    QStringList replaced;
    /// They stay among the new files although what is written has none like them, or other ones.
    QStringList kept;
    /// Links among the levels' files that lead out of their folder, and whose content is written.
    QStringList followed;

    bool deletesOrReplaces() const { return !deleted.isEmpty() || !replaced.isEmpty(); }
    /// One for each file, the gravest first.
    QStringList lines() const;
    /// Without the lists that are empty.
    QJsonObject toJson() const;
};

} // namespace tw
