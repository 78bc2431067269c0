#pragma once

#include "io/codec/rows/leveltext.h"

#include <QSet>

/// A new level is written in the form of one that the game has: with its line ends, padding,
/// brackets and code, but without its remarks.
namespace tw::rows {

/// If `model` is no good example, it is the description's plain form with the model's line ends.
QString textInFormOf(const LevelText &model, const Level &level);

/// A level in JSON to take the form from, for a file of that name that has no neighbour.
std::optional<QString> jsonModel(const RowsSpec &spec, const QString &fileName);

/// The lines as comments where the enclosure is `to`. Code, such as a tag, leaves only what it
/// says.
Result<QString> asRemarks(const RowsSpec &spec, const QStringList &lines, Enclosure from,
                          Enclosure to);

/// `name`, counted on until it is none of `taken`, to which it is added.
QString freeNameLike(const QString &name, QSet<QString> &taken);

} // namespace tw::rows
