#include "model/convert/convertible.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/fit/fit.h"
#include "model/game/game.h"
#include "model/games/catalogue.h"

namespace tw {
namespace {

/// The picture's cells, as a level of the game whose levels are pictures.
Result<Level> levelInPicture(const PictureInput &picture, const ConversionOptions &options)
{
    const Result<Grid> pixels = picture.read();
    if (!pixels)
        return pixels.error();
    const Sampling sampling = samplingFor(*pixels, options);
    if (const Size size = sampledSize(pixels->size(), sampling);
        std::max(size.width, size.height) > limits::cellsPerSide) {
        return Error{.cause = Tr::tr("At %n pixel(s) a cell it has %1 x %2 cells, and the limit is "
                                     "%3 a side.",
                                     nullptr, sampling.cell)
                                  .arg(size.width)
                                  .arg(size.height)
                                  .arg(limits::cellsPerSide)};
    }
    Result<Level> level =
        picture.level ? picture.level->load() : catalogue().pictureGame().emptyLevel();
    if (level)
        level->grid() = sampled(*pixels, sampling);
    return level;
}

/// The game that an input becomes a level of, unless another is wanted.
const Game &homeOf(const Convertible &input)
{
    if (const PictureInput *picture = input.picture())
        return picture->level ? picture->level->game() : catalogue().pictureGame();
    return input.level() ? input.level()->game() : catalogue().usualGame();
}

/// As with a lone PNG, the pixels are kept as they are unless a mapping or another game is wanted.
bool keepsPixels(const ConversionOptions &options)
{
    return options.mapping.to == &catalogue().pictureGame() && !options.snaps
           && options.mapping.from != FlatMap::pictureId;
}

/// Whether a level is taken into the wanted game as it is.
bool staysAsItIs(const Convertible &input, const ConversionOptions &options)
{
    const LevelRef *level = input.level();
    return level && !(options.fits && options.size)
           && (!options.mapping.to || areEditions(level->game(), *options.mapping.to));
}

LevelRef inEdition(const Game &game, const LevelRef &level)
{
    if (&level.game() == &game)
        return level;
    const auto decode = [level, &game]() -> Result<Level> {
        const Result<Level> read = level.load();
        return read ? asLevelOf(game, *read) : read;
    };
    return LevelRef(game, level.sourceName(), decode).withNotes(level.notes());
}

Status addConverted(Convertible input, ConversionOptions options, BankConversion &into)
{
    const Game &home = homeOf(input);
    const Game &game = options.mapping.to ? *options.mapping.to : home;
    options.mapping.to = &game;
    if (!staysAsItIs(input, options) && !game.info().hasSlot(input.slot))
        input.slot = Slot::First;
    if (input.picture() && keepsPixels(options)) {
        Result<Level> level = levelInPicture(*input.picture(), options);
        if (!level)
            return level.error();
        nameUnlessNamed(*level, input.name);
        if (options.fits && !options.size)
            options.size = fittedSize(game, level->size(), {});
        input.content = LevelRef(*level);
    }
    if (staysAsItIs(input, options)) {
        into.bank.put(input.slot, inEdition(game, *input.level()));
        return Done{};
    }
    // Unless more than the plainest reading is asked for, it holds just what the source shows.
    options.completes = input.level() || &game != &home || !options.mapping.from.isEmpty();
    const Result<FlatMap> source = flatMapOf(input, options);
    if (!source)
        return source.error();
    Conversion conversion = convert(*source, options);
    into.bank.put(input.slot, LevelRef(std::move(conversion.level)));
    for (Loss &loss : conversion.losses) {
        loss.slot = input.slot;
        into.losses.push_back(std::move(loss));
    }
    return Done{};
}

/// Gives a bank of new levels the play count that their game needs, or takes it away.
void settlePlayCount(BankConversion &conversion)
{
    Bank &bank = conversion.bank;
    const bool isTold = bank.levels.rbegin()->second.game().info().playCount.has_value();
    if (isTold == bank.playCount.has_value())
        return;
    const int count = bank.playCount.value_or(bank.count());
    bank.playCount = isTold ? std::optional(count) : std::nullopt;
    // A game that is not told plays them all.
    if (isTold || count != bank.count())
        conversion.losses.push_back({.kind = isTold ? Loss::Kind::Added : Loss::Kind::Dropped,
                                     .what = Tr::tr("the play count, %1").arg(count)});
}

} // namespace

const LayeredMap *Convertible::map() const
{
    const auto *shared = std::get_if<std::shared_ptr<const LayeredMap>>(&content);
    return shared ? shared->get() : nullptr;
}

QString Convertible::sourceId() const
{
    if (level())
        return level()->game().id();
    return map() ? map()->id() : FlatMap::pictureId;
}

Convertibles Convertibles::of(Bank bank, Losses losses)
{
    std::vector<Convertible> levels;
    for (const Slot slot : bank.filledSlots())
        levels.push_back({.slot = slot, .content = *bank.find(slot)});
    bank.levels.clear();
    return {std::move(levels), std::move(bank), std::move(losses)};
}

Convertibles Convertibles::picked(Slot first, Slot last) const
{
    Convertibles some;
    std::map<std::optional<Slot>, std::optional<Slot>> newSlots{{std::nullopt, std::nullopt}};
    for (const Convertible &input : levels) {
        if (input.slot >= first && input.slot <= last) {
            some.levels.push_back(input);
            newSlots[input.slot] = some.levels.back().slot =
                Slot{static_cast<int>(some.levels.size())};
        }
    }
    for (const Loss &loss : losses) {
        if (newSlots.contains(loss.slot))
            some.losses.emplace_back(loss).slot = newSlots[loss.slot];
    }
    if (rest.playCount)
        some.rest.playCount = static_cast<int>(some.levels.size());
    return some;
}

Sampling samplingFor(const Grid &pixels, const ConversionOptions &options)
{
    const bool isSettled = options.cell && (options.offset || options.cell == 1);
    const Sampling found =
        isSettled ? Sampling{*options.cell} : proposeSampling(pixels, options.cell);
    return {found.cell, options.offset.value_or(found.offset)};
}

Result<FlatMap> flatMapOf(const Convertible &input, const ConversionOptions &options)
{
    FlatMap source;
    if (input.map()) {
        source = input.map()->flattened(options.mapping);
    } else {
        const PictureInput *picture = input.picture();
        const Result<Level> level =
            picture ? levelInPicture(*picture, options) : input.level()->load();
        if (!level)
            return level.error();
        source = picture ? flatMapOfPicture(level->grid()) : flatMapOf(*level);
        if (picture && picture->level)
            source.level = *level;
    }
    source.name = input.name;
    return source;
}

Result<BankConversion> convert(const Convertibles &inputs, const ConversionOptions &options)
{
    BankConversion all{inputs.rest, inputs.losses};
    const Game *game = options.mapping.to;
    bool isNew = false;
    for (const Convertible &input : inputs.levels) {
        isNew = isNew || !input.file.isEmpty() || !staysAsItIs(input, options);
        if (game && !game->info().hasSlot(input.slot) && inputs.levels.size() > 1) {
            all.losses.push_back(
                {.what = Tr::tr("the whole level, as %1 has no menu level").arg(game->name()),
                 .slot = input.slot});
        } else if (const Status added = addConverted(input, options, all); !added) {
            return added.error().orIn(input.file);
        }
    }
    if (isNew)
        settlePlayCount(all);
    return all;
}

Bank plainBankOf(const Convertibles &maps)
{
    Bank bank;
    for (const Convertible &map : maps.levels) {
        const auto decode = [map]() -> Result<Level> {
            const ConversionOptions plain{.mapping = {.to = &homeOf(map)}, .completes = false};
            return convert(*flatMapOf(map, plain), plain).level;
        };
        bank.put(map.slot,
                 LevelRef(homeOf(map), {}, decode).withNotes({.name = map.name.simplified()}));
    }
    return bank;
}

} // namespace tw
