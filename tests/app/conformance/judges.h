#pragma once

#include "tests/app/conformance/sketch.h"
#include "tests/support/files.h"

/// Binary files, written and read without the product's code: by Qt, by `unzip`, or straight from
/// the format's description.
namespace tw::conformance {

using test::Tree;

enum class PictureForm : std::uint8_t { Rgb, Rgba, Indexed };

/// The cells are "rrggbb". An indexed picture has `palette`; in one with alpha, black is
/// transparent.
QByteArray pictureOf(const Sketch &level, const char *type, PictureForm form,
                     const QStringList &palette = {});
QByteArray snakeData(int speed);

/// What must be the same in two files for the game to take them alike: the bytes of a text, and the
/// depth, palette, remark and pixels of a picture.
QByteArray meaningOf(const QString &name, const QByteArray &bytes);

/// These give a container's levels as the files of Snake++, under "res/level".
Tree unzipped(const QString &path);
Tree unpackedDlv(const QString &path);
Tree unpackedTmx(const QString &path);
Tree unpackedTmj(const QString &path);

} // namespace tw::conformance
