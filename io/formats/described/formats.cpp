// How a described game's levels are stored: its codec and its formats.

#include "io/codec/pixels/pixelscodec.h"
#include "io/codec/rows/collectioncodec.h"
#include "io/codec/rows/textstorage.h"
#include "io/codec/script/scriptcodec.h"
#include "io/codec/tree/pairedcodec.h"
#include "io/formats/described/descriptiontext.h"
#include "io/formats/described/game.h"
#include "io/layout/namedfiles.h"
#include "io/layout/numberedfiles.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::described {

namespace {

FormatInfo formatInfoOf(const DescribedGame &game, const QString &name)
{
    const Layout &layout = game.layout();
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
        files[descriptionName] = Blob(withKey(rows::readText(files[descriptionName])->text, table,
                                              "levels", tomlList(patterns))
                                          .toUtf8());
    return files;
}

} // namespace

std::unique_ptr<Codec> DescribedGame::makeCodec() const
{
    if (layout().secondFile.isEmpty())
        return makeCodecOfCells();
    return std::make_unique<tree::PairedCodec>(makeCodecOfCells(), layout().second,
                                               layout().secondFile);
}

std::unique_ptr<Codec> DescribedGame::makeCodecOfCells() const
{
    using Holds = PackedFileCodec::Holds;
    const lua::Script script{layout().scriptFile, layout().script};
    const std::optional<tree::TreeForm> &tree = layout().tree;
    if (!script.file.isEmpty() && tree)
        return std::make_unique<PackedValueCodec>(*this, *tree, script);
    if (!script.file.isEmpty())
        return std::make_unique<PackedFileCodec>(
            *this, script, layout().isCollection ? Holds::ManyLevels : Holds::OneLevel);
    if (tree)
        return std::make_unique<tree::TreeCodec>(*this, *tree);
    if (layout().coding == CellCoding::Pixel)
        return std::make_unique<PixelsCodec>(*this, layout().channels);
    if (layout().isCollection)
        return std::make_unique<rows::CollectionCodec>(m_rows, layout().patterns);
    return std::make_unique<rows::RowsCodec>(m_rows);
}

std::shared_ptr<const Origin> DescribedGame::originLike(const Level &level,
                                                        const Level &model) const
{
    if (!model.origin || model.origin->files.empty())
        return {};
    const NamedFile file = *ownFileIn(model.origin->files);
    const Result<FileSet> files =
        m_codec->write(level, {.fileName = file.first, .neighbour = [&] { return file; }});
    const Result<Level> reading = files ? m_codec->read(*files) : files.error();
    return reading ? reading->origin : nullptr;
}

const Format &DescribedGame::fileFormat(const QString &extension) const
{
    const QString usual = m_codec->isPicture() ? "png" : "txt";
    const QString own =
        extension.isEmpty() || !NamePattern(extension).isPlain() ? usual : extension.toLower();
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Format> &format = m_formats[{"file", own}];
    if (format)
        return *format;
    FormatInfo file = formatInfoOf(*this, Tr::tr("A file of %1"));
    file.extension = own;
    file.capacity = file.packsLevels ? limits::levels : 1;
    format = std::make_unique<OneFile>(file, *m_codec);
    return *format;
}

const Format &DescribedGame::folderFormat(const QStringList &patterns, bool mayNumber) const
{
    const NamePattern first(patterns.first());
    const bool isOneForEach = patterns.size() == 1 && !layout().isCollection;
    const bool isNumbered = mayNumber && isOneForEach && first.isNumbered();
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Format> &format =
        m_formats[QStringList{isNumbered ? "numbered" : "named"} + patterns];
    if (format)
        return *format;
    FormatInfo folder = formatInfoOf(*this, Tr::tr("A level folder of %1"));
    folder.allowsGaps = folder.hasNamedFiles = !isNumbered;
    folder.holdsAttachments = isOneForEach && !first.ownFolderOf(first.text()).isEmpty();
    FolderSpec spec{
        .codec = m_codec.get(),
        .patterns = patterns,
        .exceptions = layout().exceptions,
        .companions = [this, patterns] { return definitionFor(m_description, patterns); }};
    for (const auto &file : m_description.files)
        spec.gameFiles.append(file.first);
    if (isNumbered)
        format =
            std::make_unique<NumberedFiles>(folder, spec, numberingBy(first, layout().firstNumber));
    else
        format = std::make_unique<NamedFiles>(folder, spec);
    return *format;
}

bool DescribedGame::readsLike(const Game &other) const
{
    const auto *edition = dynamic_cast<const DescribedGame *>(&other);
    if (!edition || !areEditions(*this, other))
        return false;
    Layout own = layout();
    own.patterns = edition->layout().patterns;
    own.exceptions = edition->layout().exceptions;
    return own == edition->layout();
}

const GameFiles &DescribedGame::files() const
{
    std::call_once(m_hasFiles, [this] {
        QStringList patterns = layout().patterns;
        takeCommonFolders(patterns);
        m_files = {
            .formats = {&folderFormat(patterns)},
            .codec = m_codec.get(),
            .definition = {m_description.files, m_description.namedFiles,
                           m_description.index.has_value()},
            .hasRaggedRows = layout().isRagged && !layout().tree,
            .namesLevelsInCode =
                layout().tree
                && (layout().tree->each.isEmpty()
                    || (isCode(layout().tree->syntax) && layout().tree->each.lastStep() != "*")),
            .channels = layout().channels,
            .folderFormat = [this](const QStringList &names) { return &folderFormat(names); },
            .readsLike = [this](const Game &other) { return readsLike(other); }};
        for (const QString &pattern : std::as_const(patterns)) {
            if (const Format *format = &fileFormat(QFileInfo(pattern).suffix());
                std::ranges::count(m_files.formats, format) == 0)
                m_files.formats.push_back(format);
        }
    });
    return m_files;
}

} // namespace tw::described
