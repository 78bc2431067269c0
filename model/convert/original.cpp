#include "model/convert/original.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/fit/fit.h"
#include "model/games/catalogue.h"

namespace tw {
namespace {

/// The picture's cells, as a level of the game whose levels are pictures.
Result<Level> levelInPicture(const OriginalPicture &picture, const ConversionOptions &options)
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

void nameAfter(const Original &original, Level &level)
{
    // A name that the game's files cannot hold is not worth stopping for.
    if (!original.name.isEmpty() && nameOf(level).isEmpty())
        std::ignore = giveName(level, original.name.simplified());
}

/// As with a lone PNG, the pixels are kept as they are unless a mapping or another game is wanted.
bool keepsPixels(const ConversionOptions &options)
{
    const Game *to = options.mapping.to;
    return (!to || to == &catalogue().pictureGame()) && options.mapping.from != Source::pictureId;
}

Result<BankConversion> convertOne(const Original &original, ConversionOptions options)
{
    std::optional<LevelRef> level;
    if (const auto *own = std::get_if<LevelRef>(&original.content)) {
        level = *own;
    } else if (original.picture() && keepsPixels(options)) {
        Result<Level> read = levelInPicture(*original.picture(), options);
        if (!read)
            return read.error();
        nameAfter(original, *read);
        level = LevelRef(*read);
        if (options.fits && !options.size)
            options.size = fittedSize(*read->game, read->size(), {});
        options.mapping.to = read->game;
    }
    if (level) {
        const Bank bank{.levels = {{original.slot, *level}}};
        options.mapping.to = options.mapping.to ? options.mapping.to : &level->game();
        return convert(bank, options);
    }
    const Game &usual = catalogue().usualGame();
    options.mapping.to = options.mapping.to ? options.mapping.to : &usual;
    // Unless more than the plainest reading is asked for, it holds just what the source shows.
    options.completes =
        options.fits || options.mapping.to != &usual || !options.mapping.from.isEmpty();
    const Result<Source> source = sourceOf(original, options);
    if (!source)
        return source.error();
    BankConversion result;
    putConverted(result, original.slot, convert(original, *source, options));
    return result;
}

} // namespace

const LayeredMap *Original::map() const
{
    const auto *shared = std::get_if<std::shared_ptr<const LayeredMap>>(&content);
    return shared ? shared->get() : nullptr;
}

QString Original::sourceId() const
{
    if (const auto *level = std::get_if<LevelRef>(&content))
        return level->game().id();
    return map() ? map()->id() : Source::pictureId;
}

Sampling samplingFor(const Grid &pixels, const ConversionOptions &options)
{
    const bool isSettled = options.cell && (options.offset || options.cell == 1);
    const Sampling found =
        isSettled ? Sampling{*options.cell} : proposeSampling(pixels, options.cell);
    return {found.cell, options.offset.value_or(found.offset)};
}

Result<Source> sourceOf(const Original &original, const ConversionOptions &options)
{
    if (original.map())
        return original.map()->flattened(options.mapping);
    const OriginalPicture *picture = original.picture();
    const Result<Level> level =
        picture ? levelInPicture(*picture, options) : std::get<LevelRef>(original.content).load();
    if (!level)
        return level.error();
    if (!picture)
        return sourceOf(*level);
    Source source = sourceOfPicture(level->grid());
    if (picture->level)
        source.level = *level;
    return source;
}

Conversion convert(const Original &original, const Source &source, const ConversionOptions &options)
{
    Conversion conversion = convert(source, options);
    nameAfter(original, conversion.level);
    return conversion;
}

Result<BankConversion> convert(const Originals &originals, const ConversionOptions &options)
{
    BankConversion all;
    for (const Original &original : originals) {
        const Game *game = options.mapping.to;
        if (game && !game->info().hasSlot(original.slot)) {
            all.losses.push_back(
                {.what = Tr::tr("the whole level, as %1 has no menu level").arg(game->name()),
                 .slot = original.slot});
            continue;
        }
        Result<BankConversion> one = convertOne(original, options);
        if (!one)
            return one.error().orIn(original.file);
        all.bank.levels.merge(one->bank.levels);
        for (Loss loss : original.losses) {
            loss.slot = original.slot;
            all.losses.push_back(std::move(loss));
        }
        // What concerns the bank as a whole is said once, below.
        std::ranges::copy_if(one->losses, std::back_inserter(all.losses),
                             [](const Loss &loss) { return loss.slot.has_value(); });
    }
    // A campaign that comes back whole and in its own game is played as before.
    const std::optional<int> played =
        originals.empty() ? std::nullopt : originals.front().playCount;
    if (played && *played <= all.bank.count() && !options.mapping.to)
        all.bank.playCount = played;
    else
        addPlayCount(all);
    return all;
}

} // namespace tw
