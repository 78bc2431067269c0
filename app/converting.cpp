#include "app/converting.h"

#include "app/arguments.h"
#include "io/disk/disksource.h"
#include "io/formats/loosefiles.h"
#include "io/import/import.h"
#include "io/import/inputs.h"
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

Result<Convertibles> pickLevels(const Convertibles &all, const QString &range)
{
    const auto ends = parseRange(range);
    if (!ends)
        return ends.error();
    Convertibles picked = all.picked(ends->first, ends->second);
    if (picked.levels.empty())
        return Error{.cause = Tr::tr("There is no level %1.").arg(range)};
    return picked;
}

/// Refuses what cannot be understood, and passes on what the game would stumble over in the files.
Result<QStringList> inspectLevels(const Opened &opened, const Convertibles &picked)
{
    QStringList notes;
    const std::map<LevelId, Slot> slotsById = opened.loaded.bank.slotsById();
    for (const Convertible &input : picked.levels) {
        if (!input.level())
            continue;
        const Slot slot = slotsById.at(input.level()->id());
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

/// Has each level taken as its picture: for `--cell` at another scale, and else to be snapped.
Status takeAsPictures(Convertibles &inputs, bool isSampled)
{
    const auto isPixels = [](const Convertible &input) {
        return input.level() && input.level()->game().grid().coding == CellCoding::Pixel;
    };
    if (!std::ranges::all_of(inputs.levels, isPixels)
        || (!isSampled && inputs.levels.size() != 1)) {
        return Error{.cause = isSampled ? Tr::tr("--cell is for pictures, and this is none.")
                                        : Tr::tr("Colours are snapped in one picture at a time.")};
    }
    for (Convertible &input : inputs.levels) {
        const LevelRef level = *input.level();
        const auto read = [level]() -> Result<Grid> {
            const Result<Level> loaded = level.load();
            if (!loaded)
                return loaded.error();
            return loaded->grid();
        };
        const FileSet *files = level.untouchedFiles();
        const bool hasMore =
            &level.game() == &catalogue().pictureGame() && (!files || files->size() > 1);
        input.content =
            PictureInput{read, hasMore || !isSampled ? std::optional(level) : std::nullopt};
    }
    return Done{};
}

/// Leaves out every layer but those named, and makes sure that those count.
Status keepLayers(const QString &list, const Convertibles &inputs, Mapping &mapping)
{
    QStringList known;
    for (const Convertible &input : inputs.levels) {
        for (std::size_t i = 0; input.map() && i < input.map()->layers().size(); ++i)
            known.append(input.map()->layers()[i].name);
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

/// Adds to the mapping what `--layers` and `--guess` say.
Status settleMapping(const QCommandLineParser &parser, const Convertibles &inputs, Mapping &mapping)
{
    const Status kept =
        parser.isSet("layers") ? keepLayers(parser.value("layers"), inputs, mapping) : Done{};
    if (!kept || !parser.isSet("guess") || std::ranges::none_of(inputs.levels, &Convertible::map))
        return kept;
    mapping.to = mapping.to ? mapping.to : &catalogue().usualGame();
    mapping = withGuesses(mapping, inputs);
    return Done{};
}

/// Refuses a mapping or a crop that would do nothing.
Status requireEffect(const Convertibles &inputs, const ConversionOptions &options)
{
    const Mapping &mapping = options.mapping;
    const auto isConverted = [&](const Convertible &input) {
        return !input.level() || (mapping.to && &input.level()->game() != mapping.to);
    };
    const auto isMapped = [&](const Convertible &input) {
        return isConverted(input) && FlatMap::areAlike(mapping.from, input.sourceId());
    };
    if (!mapping.from.isEmpty() && std::ranges::none_of(inputs.levels, isMapped)) {
        return Error{.cause = Tr::tr("The mapping is for \"%1\", and there is nothing of that kind "
                                     "to convert.")
                                  .arg(mapping.from)};
    }
    if (options.crop && std::ranges::none_of(inputs.levels, isConverted))
        return Error{.cause = Tr::tr("A crop is for turning levels into another game's.")};
    return Done{};
}

/// What is at a path that holds no bank: a folder of maps or pictures, or with `--cell` a picture
/// that is too large for a level or of another kind. If it is neither, `refusal` stands.
Result<Convertibles> looseInputs(const QCommandLineParser &parser, const QString &path,
                                 const Error &refusal)
{
    const DiskSource disk;
    if (parser.isSet("cell") && isPictureFile(disk, path))
        return convertiblesOfPicture(disk, path);
    if (refusal.file != path || !disk.isFolder(path))
        return refusal;
    const Result<Lock> lock = lockForReading(path);
    if (!lock)
        return lock.error();
    Result<Convertibles> all = convertiblesIn(disk, path);
    if (all && all->levels.empty())
        return refusal;
    return all;
}

/// Null if they are all maps or pictures.
const Game *gameAmong(const Convertibles &inputs)
{
    const auto first = std::ranges::find_if(inputs.levels, &Convertible::level);
    return first == inputs.levels.end() ? nullptr : &first->level()->game();
}

Result<ConvertedInput> convertPicked(const QCommandLineParser &parser, const Opened *opened,
                                     Convertibles inputs, ConversionOptions options)
{
    const Result<QStringList> notes = opened ? inspectLevels(*opened, inputs) : QStringList();
    if (!notes)
        return notes.error();
    Mapping &mapping = options.mapping;
    const bool isSampled = parser.isSet("cell");
    const bool isSnapped = options.snaps || mapping.from == FlatMap::pictureId;
    if (opened && (isSampled || (isSnapped && !opened->loaded.foreign))) {
        if (const Status taken = takeAsPictures(inputs, isSampled); !taken)
            return taken.error();
    }
    // To snap a sketch counts as a mapping, so the game adds what its level lacks.
    if (options.snaps && mapping.from.isEmpty() && (isSampled || !opened)
        && std::ranges::any_of(inputs.levels, &Convertible::picture))
        mapping.from = FlatMap::pictureId;
    if (const Status settled = settleMapping(parser, inputs, mapping); !settled)
        return settled.error();
    if (const Status useful = requireEffect(inputs, options); !useful)
        return useful.error();
    Result<BankConversion> result = convert(inputs, options);
    if (!result)
        return result.error();
    // A sketch is not expected to come with a level's other files.
    return ConvertedInput{std::move(*result), mapping,
                          opened ? std::optional(*opened) : std::nullopt,
                          isSampled ? QStringList() : *notes};
}

} // namespace

ExportSource exportSourceOf(const Opened &opened)
{
    return {opened.location.path(), opened.store ? *opened.store : Store(), opened.descriptionPath,
            gameOf(opened.loaded.bank)};
}

Result<ConvertedInput> convertInput(const QCommandLineParser &parser)
{
    const QString address = parser.positionalArguments().first();
    const QString path = QDir::cleanPath(address);
    const Result<Opened> opened = orAsPicture(openWhole(address), DiskSource(), path);
    const Result<Convertibles> all =
        opened ? convertiblesOf(opened->loaded) : looseInputs(parser, path, opened.error());
    const Game *own = all ? gameAmong(*all) : nullptr;
    Result<ConversionOptions> options =
        conversionOptions(parser, opened ? gameOf(opened->loaded.bank) : own);
    if (!options)
        return options.error();
    if (!all)
        return all.error();
    // The description in an earlier export is about to be replaced, so the levels keep their own.
    if (opened && !parser.isSet("game") && !parser.isSet("mapping") && options->mapping.to
        && exportSourceOf(*opened).updatesDescriptionIn(parser.positionalArguments().last())
        && options->mapping.to->id() == gameOf(opened->loaded.bank)->id())
        options->mapping.to = gameOf(opened->loaded.bank);
    const Result<Convertibles> picked =
        parser.isSet("level") ? pickLevels(*all, parser.value("level")) : all;
    if (!picked)
        return picked.error().orIn(address);
    Result<ConvertedInput> input =
        convertPicked(parser, opened ? &*opened : nullptr, *picked, *options);
    if (!input)
        return input.error().orIn(address);
    return input;
}

} // namespace tw
