#pragma once

#include "model/schema/gridspec.h"

#include <span>

/// The usual sets of edge pieces: 16 that go by a cell's sides, and 47 that go by its corners too.
namespace tw {

/// For each place of a set, its pattern. A spare place has none.
using PatternList = std::vector<std::optional<Neighbours>>;

/// The orders that sheets usually have, the likeliest of each length first.
const std::vector<PatternList> &usualLayouts();

/// For each sprite, the pattern of neighbours that it is drawn for, judged by what the sprites
/// show. A set may have a few spare places, which get no pattern. Empty if they are no such set.
PatternList patternsShownBy(std::span<const Sprite> sprites);

/// False if what the sprites show speaks against a layout of their number. Plain colours do not.
bool mayShow(std::span<const Sprite> sprites, const PatternList &layout);

/// Which of a layer's values is the piece for each pattern, if they are such a set. Where their
/// pictures do not tell, they are taken to be in the likeliest order.
std::map<Neighbours, Cell> usualPiecesAmong(const std::vector<Cell> &values, const GridSpec &spec);

/// The sets that a layer's pictures plainly show: ranges of tiles, and blocks of a sheet.
std::vector<std::map<Neighbours, Cell>> findUsualSets(const GridSpec &spec);

} // namespace tw
