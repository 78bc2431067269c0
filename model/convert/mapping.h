#pragma once

#include "model/convert/flatmap.h"

namespace tw {

/// How a layer of another program's map counts.
enum class LayerUse : std::uint8_t {
    ByTile, ///< Each of its tiles and objects goes by its own rule.
    AsOne,  ///< They all go by the rule for "layer:NAME".
    LeftOut,
};

/// Whether a colour that is no tile's counts as wall, by default.
bool isLight(Pixel colour);

/// By the layers' names.
using LayerUses = std::map<QString, LayerUse>;

/// What the things of one sort of source become in one game. The rest take their defaults.
struct Mapping
{
    QString from; ///< A `FlatMap::id`.
    const Game *to = nullptr;
    /// From a thing's key to a choice's. Either may be a kind's key: directions then carry over.
    std::map<QString, QString> rules;
    LayerUses layers;

    /// The choice that a rule names for the thing, if there is such a rule.
    std::optional<QString> ruleFor(const LegendEntry &thing) const;
    /// Takes from `other` whatever this does not say itself.
    void fillIn(const Mapping &other);

    /// For each of the source's things, one of `choicesOf(*to)`.
    std::vector<LegendEntry> choicesFor(const FlatMap &source) const;

    QByteArray toJson() const;
    static Result<Mapping> fromJson(const QByteArray &json);

    friend bool operator==(const Mapping &, const Mapping &) = default;
};

} // namespace tw
