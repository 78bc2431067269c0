#pragma once

#include "io/outline/filesyntax.h"
#include "model/level/grid.h"

/// The signs by which a stranger's levels are told from art, tables and other data. A weight of 1
/// says nothing either way, and a likeness runs from 0 to 1.
namespace tw::described {

using outline::syntaxOf;

/// In small letters, parted at capitals, digits and signs.
QStringList wordsOfName(const QString &name);
bool namesLevels(const QString &name);
/// Whether it is what art, sounds or settings are called, and levels are not.
bool namesOtherData(const QString &name);
bool namesLayer(const QString &name);
bool isPictureName(const QString &name);
/// Of a file's path, and the keys that lead to the value in it.
double weightOfNames(const QString &path, const QString &keys = {});

double likenessOfCells(const Grid &cells);
double likenessOfPicture(const Grid &pixels);
/// Whether a picture seems to be a sprite, a sheet or a screenshot.
bool looksLikeArt(const Grid &pixels, const QString &path);
/// Whether their ground lies along the right edge, as that of levels that are stored by columns
/// does.
bool lieOnTheirSides(const std::vector<Grid> &levels);
/// The width at which a flat list has most cells equal to those above them, if one stands out.
/// `hint` is preferred if it is about as good.
std::optional<int> likeliestWidth(std::span<const Cell> cells, int hint);

/// A quick look, which spares most files of a large project a closer one.
bool mayHoldLevels(QByteArrayView bytes);

} // namespace tw::described
