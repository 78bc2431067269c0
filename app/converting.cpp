#include "app/converting.h"

#include "app/arguments.h"
#include "app/convertoptions.h"
#include "io/disk/disksource.h"
#include "io/import/originals.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"
#include "model/guess/guess.h"

#include <QDir>

namespace tw {
namespace {

/// The first and the last slot that `--level` names.
Result<std::pair<Slot, Slot>> parseRange(const QString &range)
{
    const Result<Slot> first = parseSlot(range.section(u'-', 0, 0));
    const Result<Slot> last = range.contains(u'-') ? parseSlot(range.section(u'-', 1)) : first;
    if (!first || !last)
        return first ? last.error() : first.error();
    if (*last < *first || (*first == Slot::Menu && *last != Slot::Menu))
        return Error{.cause = Tr::tr("A range looks like 2-5, not \"%1\".").arg(range)};
    return std::pair(*first, *last);
}

Error noSuchLevels(const QString &range)
{
    return {.cause = Tr::tr("There is no level %1.").arg(range)};
}

/// The levels that `--level` picks, renumbered from slot 1.
Result<Bank> pickLevels(const Bank &bank, const QString &range)
{
    const auto ends = parseRange(range);
    if (!ends)
        return ends.error();
    Bank picked;
    for (const auto &[slot, level] : bank.levels) {
        if (slot >= ends->first && slot <= ends->second)
            picked.put(Slot{picked.count() + 1}, level);
    }
    if (picked.levels.empty())
        return noSuchLevels(range);
    if (bank.playCount)
        picked.playCount = picked.count();
    return picked;
}

Result<Originals> pickLevels(const Originals &all, const QString &range)
{
    const auto ends = parseRange(range);
    if (!ends)
        return ends.error();
    Originals picked;
    for (const Original &original : all) {
        if (original.slot >= ends->first && original.slot <= ends->second) {
            picked.push_back(original);
            picked.back().slot = Slot{static_cast<int>(picked.size())};
        }
    }
    return picked.empty() ? Result<Originals>(noSuchLevels(range)) : picked;
}

/// Refuses what cannot be understood, and passes on what the game would stumble over in the files.
Result<QStringList> inspectLevels(const Opened &opened, const Bank &picked)
{
    QStringList notes;
    const std::map<LevelId, Slot> wanted = picked.slotsById();
    for (const auto &[slot, ref] : opened.loaded.bank.levels) {
        if (!wanted.contains(ref.id()))
            continue;
        const Result<Level> level = understoodLevel(opened, slot);
        if (!level)
            return level.error();
        for (const Problem &problem : level->origin ? level->origin->problems : Problems()) {
            if (problem.severity == Severity::Error && problem.code != "game-misreads")
                notes.append(slotName(slot) + ": " + problemLine(problem));
        }
    }
    return notes;
}

/// For `--cell`: each level's picture, to be read at another scale.
Result<Originals> picturesOf(const Bank &bank, const QString &path)
{
    Originals pictures;
    for (const Slot slot : bank.filledSlots()) {
        const LevelRef &level = *bank.find(slot);
        if (level.game().grid().coding != CellCoding::Pixel)
            return Error{.file = path,
                         .cause = Tr::tr("--cell is for pictures, and this is none.")};
        const auto read = [level]() -> Result<Grid> {
            const Result<Level> loaded = level.load();
            return loaded ? Result<Grid>(loaded->grid()) : loaded.error();
        };
        const FileSet *files = level.untouchedFiles();
        const bool hasMore =
            &level.game() == &catalogue().pictureGame() && (!files || files->size() > 1);
        pictures.push_back(
            {.slot = slot,
             .file = path,
             .content = OriginalPicture{read, hasMore ? std::optional(level) : std::nullopt}});
    }
    return pictures;
}

/// Leaves out every layer but those named, and makes sure that those count.
Status keepLayers(const QString &list, const Originals &originals, Mapping &mapping)
{
    QStringList known;
    for (const Original &original : originals) {
        for (std::size_t i = 0; original.map() && i < original.map()->layers().size(); ++i)
            known.append(original.map()->layers()[i].name);
    }
    known.removeDuplicates();
    QStringList wanted = known.contains(list) ? QStringList{list} : list.split(u',');
    for (QString &name : wanted) {
        name = known.contains(name) ? name : name.trimmed();
        if (!known.contains(name))
            return Error{
                .cause = Tr::tr("There is no layer \"%1\". %2").arg(name, adviceFor(name, known))};
    }
    for (const QString &name : std::as_const(known)) {
        LayerUse &use = mapping.layers[name];
        if (!wanted.contains(name) || use == LayerUse::LeftOut)
            use = wanted.contains(name) ? LayerUse::ByTile : LayerUse::LeftOut;
    }
    return Done{};
}

bool snapsColours(const QCommandLineParser &parser)
{
    return parser.isSet("snap") || parser.isSet("dark-walls");
}

/// Adds to the mapping what `--guess`, `--layers` and `--snap` say.
Status settleMapping(const QCommandLineParser &parser, const Originals &originals, Mapping &mapping)
{
    const bool hasMaps = std::ranges::any_of(originals, &Original::map);
    if (snapsColours(parser) && mapping.from.isEmpty() && originals.front().picture())
        mapping.from = Source::pictureId;
    const Status kept =
        parser.isSet("layers") ? keepLayers(parser.value("layers"), originals, mapping) : Done{};
    if (!kept || !hasMaps || !parser.isSet("guess"))
        return kept;
    mapping.to = mapping.to ? mapping.to : &catalogue().usualGame();
    mapping = withGuesses(mapping, originals);
    return Done{};
}

Result<ConvertedInput> convertOriginals(const QCommandLineParser &parser,
                                        const Result<Originals> &originals,
                                        ConversionOptions options)
{
    const Status settled =
        originals ? settleMapping(parser, *originals, options.mapping) : originals.error();
    const Result<BankConversion> result =
        settled ? importOriginals(*originals, options) : settled.error();
    if (!result)
        return result.error();
    return ConvertedInput{*result, options.mapping};
}

Result<ConvertedInput> convertOpened(const QCommandLineParser &parser, const Opened &opened,
                                     const ConversionOptions &options)
{
    const Loaded &loaded = opened.loaded;
    const Result<Bank> picked =
        parser.isSet("level") ? pickLevels(loaded.bank, parser.value("level")) : loaded.bank;
    const Result<QStringList> notes = picked ? inspectLevels(opened, *picked) : picked.error();
    if (!notes)
        return notes.error();
    Result<ConvertedInput> input = Error();
    if (parser.isSet("cell") && loaded.foreign) {
        input = Error{.cause = Tr::tr("--cell is for pictures, and this is none.")};
    } else if (parser.isSet("cell")) {
        input = convertOriginals(parser, picturesOf(*picked, opened.location.path()), options);
    } else if (parser.isSet("layers") || (loaded.foreign && parser.isSet("guess"))) {
        input = convertOriginals(parser, pickedOriginals(loaded, *picked), options);
    } else {
        const Result<BankConversion> result = importLevels(
            loaded, *picked, options, snapsColours(parser) ? Snapping::On : Snapping::Off);
        input = result ? Result<ConvertedInput>({*result, options.mapping}) : result.error();
    }
    if (input) {
        input->opened = opened;
        // A sketch is not expected to come with a level's other files.
        input->notes = parser.isSet("cell") ? QStringList() : *notes;
    }
    return input;
}

/// What is at a path that holds no bank: a folder of maps or pictures, or with `--cell` a picture
/// that is too large for a level or of another kind. If it is neither, `refusal` stands.
Result<Originals> looseOriginals(const QCommandLineParser &parser, const QString &path,
                                 const Error &refusal)
{
    const DiskSource disk;
    if (parser.isSet("cell") && isPictureFile(disk, path))
        return Originals{originalOfPicture(disk, path)};
    if (refusal.file != path || !disk.isFolder(path))
        return refusal;
    const Result<Lock> lock = lockForReading(path);
    Result<Originals> all = lock ? originalsIn(disk, path) : lock.error();
    if (all && all->empty())
        return refusal;
    return all && parser.isSet("level") ? pickLevels(*all, parser.value("level")) : all;
}

/// Null if they are all maps or pictures.
const Game *gameAmong(const Originals &originals)
{
    for (const Original &original : originals) {
        if (const auto *level = std::get_if<LevelRef>(&original.content))
            return &level->game();
    }
    return nullptr;
}

} // namespace

ExportSource exportSourceOf(const Opened &opened)
{
    return {opened.location.path(), opened.store ? *opened.store : Store(), opened.descriptionPath,
            gameOf(opened.loaded.bank)};
}

Result<ConvertedInput> convertInput(const QCommandLineParser &parser)
{
    const QString path = QDir::cleanPath(parser.positionalArguments().first());
    const Result<Opened> opened =
        orAsPicture(openWhole(parser.positionalArguments().first()), DiskSource(), path);
    const Result<Originals> loose =
        opened ? Originals() : looseOriginals(parser, path, opened.error());
    const Game *own = loose ? gameAmong(*loose) : nullptr;
    Result<ConversionOptions> options =
        conversionOptions(parser, opened ? gameOf(opened->loaded.bank) : own);
    if (!options || !loose)
        return options ? loose.error() : options.error();
    // The description in an earlier export is about to be replaced, so the levels keep their own.
    if (opened && !parser.isSet("game") && !parser.isSet("mapping") && options->mapping.to
        && exportSourceOf(*opened).updatesDescriptionIn(parser.positionalArguments().last())
        && options->mapping.to->id() == gameOf(opened->loaded.bank)->id())
        options->mapping.to = gameOf(opened->loaded.bank);
    Result<ConvertedInput> input = opened ? convertOpened(parser, *opened, *options)
                                          : convertOriginals(parser, loose, *options);
    if (!input)
        return input.error().orIn(parser.positionalArguments().first());
    return input;
}

} // namespace tw
