#pragma once

#include "io/formats/described/toml/namedfiles.h"
#include "io/formats/described/toml/picturekeys.h"
#include "model/schema/figure.h"

namespace tw::described {

/// Finds the sprites that a picture's keys mean, in their files.
class SpriteCutter
{
public:
    explicit SpriteCutter(NamedFiles &files) : m_files(files) {}

    /// Picture `index` of `file`. Nothing, and a warning, if there is none.
    std::optional<SpriteFrame> cut(const PictureKeys &keys, const QString &file, int index);
    /// How many pictures the file has: 0 if it cannot be read.
    int count(const PictureKeys &keys, const QString &file);

private:
    struct File
    {
        Blob image;
        Size size; ///< Empty if it is no picture, or too large.
        std::optional<Pixel> evidentKey;
    };

    const File *open(const PictureKeys &keys, const QString &file);

    NamedFiles &m_files;
    std::map<BlobId, File> m_opened;
    int m_spritesCut = 0;
};

} // namespace tw::described
