#pragma once

#include "io/formats/described/toml/spritecutter.h"

namespace tw::described {

/// Which of the tiles of a range a look is for.
struct RangePlace
{
    int number = 0; ///< From 0. The tiles take the pictures that follow the first.
    QString value;  ///< As the files have it.
};

/// Reads the key `picture`.
class FigureReader
{
public:
    enum class Subject : std::uint8_t { Tile, Entity, Background };

    FigureReader(const Section &game, NamedFiles &files, bool hasCellSize);

    /// Null if `owner` has no picture, or none of its files can be had.
    std::shared_ptr<const TileFigure> read(const Section &owner, Subject subject,
                                           const RangePlace &place = {});
    /// Once all tiles are known.
    void requireKnownJoins(const std::vector<GridSpec> &grids) const;

private:
    /// Which pictures of its file a decal shows.
    struct Numbering
    {
        int first = 0;
        int frameStep = 1;
    };
    using Pieces = std::vector<std::pair<Neighbours, Decal>>;

    std::optional<FigurePart> part(const PictureKeys &keys, bool isChief);
    /// The index for this tile of a range. `run` is how many pictures make one frame.
    int indexInRange(const PictureKeys &keys, bool isChief, int run) const;
    Pieces listedPieces(const PictureKeys &keys, const toml::table &listed);
    Pieces usualPieces(const PictureKeys &keys, const std::vector<Neighbours> &patterns, int first);
    std::optional<Decal> decal(const PictureKeys &keys, Numbering numbering);
    Decal placed(const PictureKeys &keys) const;

    PictureKeys m_sheet;
    SpriteCutter m_cutter;
    bool m_hasCellSize;
    /// Of the look that is being read.
    Subject m_subject = Subject::Tile;
    RangePlace m_place;
    QString m_family;
    /// Each table with `joins`, and the family that it is for.
    std::vector<std::pair<Section, QString>> m_joining;
};

} // namespace tw::described
