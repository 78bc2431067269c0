#pragma once

#include "model/convert/source.h"

namespace tw {

/// What the things of one sort of source become in one game. The rest take their defaults.
struct Mapping
{
    QString from; ///< A `Source::id`.
    const Game *to = nullptr;
    /// From a thing's key to a choice's. Either may be a kind's key: directions then carry over.
    std::map<QString, QString> rules;

    /// For each of the source's things, one of `choicesOf(*to)`.
    std::vector<LegendEntry> choicesFor(const Source &source) const;

    QByteArray toJson() const;
    static Result<Mapping> fromJson(const QByteArray &json);

    friend bool operator==(const Mapping &, const Mapping &) = default;
};

} // namespace tw
