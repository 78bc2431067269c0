#include "io/import/import.h"

#include "io/formats/tiled/formats.h"
#include "io/import/originals.h"
#include "model/base/tr.h"
#include "model/game/editions.h"
#include "model/game/game.h"

namespace tw {
namespace {

Error unusedMapping(const Mapping &mapping)
{
    return {.cause = Tr::tr("The mapping is for \"%1\", and there is nothing of that kind to "
                            "convert.")
                         .arg(mapping.from)};
}

Result<BankConversion> convertSource(const Source &source, const Game &openedAs,
                                     ConversionOptions options)
{
    Mapping &mapping = options.mapping;
    if (!mapping.from.isEmpty() && !Source::areAlike(mapping.from, source.id))
        return unusedMapping(mapping);
    mapping.to = mapping.to ? mapping.to : &openedAs;
    // Unless another game or a mapping is asked for, it holds just what the source shows.
    options.completes = mapping.to != &openedAs || !mapping.from.isEmpty() || options.fits;
    return bankOf(convert(source, options));
}

Result<BankConversion> convertPicture(const Bank &bank, const ConversionOptions &options)
{
    const LevelRef *only = bank.levels.size() == 1 ? &bank.levels.begin()->second : nullptr;
    if (!only || only->game().grid().coding != CellCoding::Pixel)
        return Error{.cause = Tr::tr("Colours are snapped in one picture at a time.")};
    const Result<Level> level = only->load();
    if (!level)
        return level.error();
    Source source = sourceOfPicture(level->grid());
    source.level = *level;
    return convertSource(source, only->game(), options);
}

Result<BankConversion> convertLevels(const Bank &bank, const ConversionOptions &options)
{
    const Mapping &mapping = options.mapping;
    QStringList converted;
    for (const auto &entry : bank.levels) {
        if (mapping.to && &entry.second.game() != mapping.to)
            converted.append(entry.second.game().id());
    }
    if (!mapping.from.isEmpty() && !converted.contains(mapping.from))
        return unusedMapping(mapping);
    if (options.crop && converted.isEmpty())
        return Error{.cause = Tr::tr("A crop is for turning levels into another game's.")};
    if (mapping.to || !options.size)
        return mapping.to ? convert(bank, options) : BankConversion{bank};
    ConversionOptions resizing = options;
    resizing.mapping.to = gameOf(bank);
    return convert(bank, resizing);
}

/// Whether a level from a map says nothing that `origin` does not say too.
bool canAdopt(const Level &level, const Origin &origin, const FormatInfo &source)
{
    const auto isThere = [&](const QString &note) { return origin.otherText.contains(note); };
    return (!level.origin || !level.game->grid().legend) && !origin.hasUnreadText
           && (!level.origin
               || (!source.game && std::ranges::all_of(level.origin->otherText, isThere)));
}

} // namespace

Result<Level> understoodLevel(const Opened &opened, Slot slot)
{
    const Bank &bank = opened.loaded.bank;
    Result<Level> level = bank.find(slot)->load();
    std::optional<Error> fault =
        level && level->origin ? level->origin->unreadableLine() : std::nullopt;
    if (!fault)
        return level;
    fault->file = joinPath(opened.location.folder,
                           opened.format->pathOf(bank, slot, fault->file, opened.location));
    if (!opened.format->info().isFolder() && bank.levels.size() > 1)
        fault->cause = Tr::tr("%1: %2").arg(slotName(slot), fault->cause);
    return *fault;
}

Result<Originals> pickedOriginals(const Loaded &loaded, const Bank &picked)
{
    Result<Originals> all = originalsOf(loaded);
    if (!all || all->size() == 1)
        return all;
    const std::map<LevelId, Slot> wanted = picked.slotsById();
    Originals chosen;
    for (Original &original : *all) {
        if (const auto slot = wanted.find(loaded.bank.find(original.slot)->id());
            slot != wanted.end()) {
            original.slot = slot->second;
            chosen.push_back(std::move(original));
        }
    }
    return chosen;
}

Result<BankConversion> importOriginals(const Originals &originals, const ConversionOptions &options)
{
    const auto suitsMapping = [&](const Original &original) {
        return Source::areAlike(options.mapping.from, original.sourceId());
    };
    if (!options.mapping.from.isEmpty() && std::ranges::none_of(originals, suitsMapping))
        return unusedMapping(options.mapping);
    return convert(originals, options);
}

Result<BankConversion> importLevels(const Loaded &loaded, const Bank &picked,
                                    const ConversionOptions &options, Snapping snapping)
{
    if (loaded.foreign
        && (loaded.foreign->id != Source::mapId || !options.mapping.layers.empty())) {
        const Result<Originals> originals = pickedOriginals(loaded, picked);
        return originals ? importOriginals(*originals, options) : originals.error();
    }
    if (loaded.foreign)
        return convertSource(*loaded.foreign, picked.levels.begin()->second.game(), options);
    const bool isPicture = snapping == Snapping::On || options.mapping.from == Source::pictureId;
    Result<BankConversion> result =
        isPicture ? convertPicture(picked, options) : convertLevels(picked, options);
    if (const Losses read = tiled::lossesOfCopying(loaded.losses); result)
        result->losses.insert(result->losses.begin(), read.begin(), read.end());
    return result;
}

Level inPlaceOf(const LevelRef *present, Level incoming, const FormatInfo &source)
{
    // The level is ours now, whatever becomes of the files that it came from.
    for (const auto &file : incoming.attachments)
        std::ignore = file.second.keepInMemory();
    const bool wasConverted = source.game && source.game != incoming.game;
    // A level that comes back from another program is still the one that the slot's notes are
    // about.
    if (present && incoming.notes.isEmpty() && (wasConverted || !source.holdsAttachments))
        incoming.notes = present->notes();
    const Result<Level> former =
        present && (wasConverted || !source.holdsAttachments) ? present->load() : Error();
    if (!former)
        return incoming;
    incoming.attachments.insert(former->attachments.begin(), former->attachments.end());
    if (areEditions(*former->game, *incoming.game) && former->origin
        && canAdopt(incoming, *former->origin, source))
        incoming.origin =
            std::make_shared<const Origin>(Origin{.files = former->origin->files,
                                                  .otherText = former->origin->otherText,
                                                  .title = former->origin->title,
                                                  .places = former->origin->places});
    return incoming;
}

QStringList attachmentsReplaced(const LevelRef *present, const Level &incoming)
{
    QStringList names;
    if (const Result<Level> former = present ? present->load() : Error()) {
        for (const auto &file : former->attachments) {
            if (!incoming.attachments.contains(file.first))
                names.append(file.first);
        }
    }
    return names;
}

} // namespace tw
