#pragma once

#include "io/formats/described/draft/draft.h"
#include "io/formats/described/draft/treeguess.h"

namespace tw::described {

/// One way in which one file may hold levels.
struct Lead
{
    enum class Kind : std::uint8_t { Picture, Rows, Tree, Unreadable };

    Kind kind = Kind::Unreadable;
    QString style;     ///< Equal for files that one description can cover.
    double weight = 0; ///< The evidence for one of its levels.
    int levels = 1;
    /// Tall rows have one too, since they may turn out to be columns.
    std::optional<TreeGuess> tree;
    std::size_t contentHash = 0;
    Size size; ///< Of a picture.
    bool isArt = false;
};

/// That of an unreadable lead that is a map of Tiled or LDtk.
constexpr QLatin1StringView otherEditorStyle("other editor");

/// How closely a file is looked at.
enum class Scrutiny : std::uint8_t { IfPromising, Always };

/// For judging by names. A game may be called "maze", so that counts only for files right in it.
QString withOwnFolder(const FileSource &source, const QString &folder, const QString &name);
bool isMapOfOtherEditor(const QString &name);

/// `name` leads from `folder`.
std::vector<Lead> leadsIn(const FileSource &source, const QString &folder, const QString &name,
                          Scrutiny scrutiny, const DraftOptions &options);

} // namespace tw::described
