#include "io/formats/described/formats.h"

#include "io/codec/rows/textstorage.h"
#include "io/formats/described/descriptiontext.h"
#include "io/layout/namedfiles.h"
#include "io/layout/numberedfiles.h"
#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw::described {

namespace {

FormatInfo formatInfoOf(const Layout &layout, const Game &game, const QString &name)
{
    return {.id = game.id(),
            .name = name.arg(game.name()),
            .game = &game,
            .capacity = limits::levels,
            .packsLevels = layout.isCollection,
            .patterns = layout.patterns,
            .firstNumber = layout.firstNumber};
}

Numbering numberingBy(const NamePattern &pattern, int first)
{
    const auto slotOf = [=](const QString &name) -> std::optional<Slot> {
        const int number = pattern.numberIn(name).value_or(-1) - first + 1;
        return number >= 1 && number <= limits::levels ? std::optional(Slot{number}) : std::nullopt;
    };
    return {.slotOf = slotOf,
            .nameOf = [=](Slot slot) { return pattern.withNumber(numberOf(slot) - 1 + first); },
            .whyNoSlot = Tr::tr("This is not read as a level, since their numbers run from "
                                "%1 to %2. The description's \"first\" says where they begin.")
                             .arg(first)
                             .arg(first + limits::levels - 1),
            .keepsSpellings = true};
}

/// The description and its files, for levels whose names follow `patterns`.
FileSet definitionFor(const Description &description, const QStringList &patterns)
{
    FileSet files = description.files;
    const TablePath table = description.index
                                ? TablePath{QString("games"), *description.index, QString("files")}
                                : TablePath{QString("files")};
    if (patterns != description.layout.patterns)
        files[descriptionName] = Blob(
            withKey(readText(files[descriptionName])->text, table, "levels", tomlList(patterns))
                .toUtf8());
    return files;
}

} // namespace

std::unique_ptr<Format> makeFileFormat(const Description &description, const Codec &codec,
                                       const QString &extension)
{
    FormatInfo info = formatInfoOf(description.layout, codec.game(), Tr::tr("A file of %1"));
    info.extension = extension;
    info.capacity = info.packsLevels ? limits::levels : 1;
    return std::make_unique<OneFile>(info, codec);
}

std::unique_ptr<Format> makeFolderFormat(const Description &description, const Codec &codec,
                                         const QStringList &patterns, bool isNumbered)
{
    const Layout &layout = description.layout;
    const NamePattern first(patterns.first());
    FormatInfo info = formatInfoOf(layout, codec.game(), Tr::tr("A level folder of %1"));
    info.allowsGaps = info.hasNamedFiles = !isNumbered;
    info.holdsAttachments =
        patterns.size() == 1 && !layout.isCollection && !first.ownFolderOf(first.text()).isEmpty();
    FolderSpec spec{
        .codec = &codec,
        .patterns = patterns,
        .exceptions = layout.exceptions,
        .companions = [&description, patterns] { return definitionFor(description, patterns); }};
    for (const auto &file : description.files)
        spec.gameFiles.append(file.first);
    if (isNumbered)
        return std::make_unique<NumberedFiles>(info, spec, numberingBy(first, layout.firstNumber));
    return std::make_unique<NamedFiles>(info, spec);
}

} // namespace tw::described
