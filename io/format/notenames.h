#pragma once

#include "io/format/filesource.h"
#include "model/level/notes.h"

namespace tw {

constexpr QLatin1StringView notesFileName("tilewright-notes.json");
/// For a game that would take a file of the usual name for a level.
constexpr QLatin1StringView hiddenNotesFileName(".tilewright.notes");

/// Tells which level of a folder is meant.
struct NoteKey
{
    QString file;   ///< From the folder.
    int number = 1; ///< Among the levels of that file.

    friend bool operator==(const NoteKey &, const NoteKey &) = default;
    friend bool operator<(const NoteKey &a, const NoteKey &b)
    {
        return std::tie(a.file, a.number) < std::tie(b.file, b.number);
    }
};

using NoteEntries = std::map<NoteKey, Notes>;

/// A notes file, or a damaged one that has been set aside.
inline bool isNotesFile(const QString &path)
{
    const QString name = fileNameOf(path);
    return std::ranges::any_of(
        std::array{notesFileName, hiddenNotesFileName},
        [&](const QString &own) { return name == own || name.startsWith(own + "-damaged-"); });
}

inline FileSet withoutNotesFiles(FileSet files)
{
    std::erase_if(files, [](const FileSet::value_type &file) { return isNotesFile(file.first); });
    return files;
}

} // namespace tw
