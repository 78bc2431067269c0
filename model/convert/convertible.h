#pragma once

#include "model/bank/bank.h"
#include "model/convert/conversion.h"
#include "model/convert/layeredmap.h"
#include "model/convert/sampling.h"

/// The one way in for levels from elsewhere: `convert`, `bank put`, the Convert dialog and a drop.
namespace tw {

/// A picture that is to become a level. It is decoded each time it is needed, as there may be many.
struct PictureInput
{
    std::function<Result<Grid>()> read;
    /// If a level's files lie beside it: that level, whose properties the result gets.
    std::optional<LevelRef> level;
};

/// What one level is to be made from, before any choice about how.
struct Convertible
{
    Slot slot = Slot::First;
    QString name; ///< For the level, unless it is empty or the level has one.
    QString file; ///< Empty for a level of a bank.
    std::variant<PictureInput, std::shared_ptr<const LayeredMap>, LevelRef> content;

    /// Each is null if the content is something else.
    const LayeredMap *map() const;
    const PictureInput *picture() const { return std::get_if<PictureInput>(&content); }
    const LevelRef *level() const { return std::get_if<LevelRef>(&content); }
    /// The `FlatMap::id` that it gives.
    QString sourceId() const;
};

/// All that a file or a folder offers to be converted.
struct Convertibles
{
    std::vector<Convertible> levels;
    Bank rest;     ///< What their bank holds besides its levels, such as the play count.
    Losses losses; ///< Those of reading them.

    static Convertibles of(Bank bank, Losses losses = {});
    /// Those from one slot to another, numbered from 1, as a bank of their own.
    Convertibles picked(Slot first, Slot last) const;
};

struct BankConversion
{
    Bank bank;
    Losses losses;
};

/// What the options say, and the best guess at what they leave open.
Sampling samplingFor(const Grid &pixels, const ConversionOptions &options);

/// What is left to convert once the map's layers are chosen, or the picture's cells are taken.
Result<FlatMap> flatMapOf(const Convertible &input, const ConversionOptions &options);
/// Converts all with one mapping, and gives one report. Levels that are of the wanted game stay as
/// they are, and so do all levels if the mapping names no game.
Result<BankConversion> convert(const Convertibles &inputs, const ConversionOptions &options);

/// Maps as walls and floor of the usual game, for what only looks at levels. Each is converted when
/// it is asked for.
Bank plainBankOf(const Convertibles &maps);

} // namespace tw
