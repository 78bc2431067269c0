#pragma once

#include "io/format/filesource.h"

namespace tw {

constexpr QLatin1StringView notesFileName("tilewright-notes.json");
/// For a game that would take a file of the usual name for a level.
constexpr QLatin1StringView hiddenNotesFileName(".tilewright.notes");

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
