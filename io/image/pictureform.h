#pragma once

#include "io/image/picture.h"
#include "model/level/fileplaces.h"

namespace tw {

/// A picture file as the model for the next: its kind, depth, alpha, palette, indices and other
/// chunks. A game may rely on any of those.
class PictureForm
{
public:
    static Result<PictureForm> of(const QByteArray &bytes);
    static Result<PictureForm> of(const Blob &file);

    const Picture &picture() const { return m_picture; }

    /// Where the cells of `level`, which was read from this file, lay in it. Nothing if the level
    /// has another size, and how that came about is not known.
    std::optional<FilePlaces> placesOf(const Level &level) const;

    /// `pixels` in this form, or an error if it cannot hold one of their colours. Each pixel that
    /// has the colour of its place is stored just as it was there. `places` may be null.
    Result<QByteArray> fileFor(const Grid &pixels, const FilePlaces *places) const;
    /// The same picture with its pixels where `places` has them. New ones are like the first.
    Result<QByteArray> rearranged(const FilePlaces &places) const;
    /// The same picture in a form that holds any colour.
    Result<QByteArray> inFullColour(Alpha alpha) const;
    /// What the file stores for each pixel beyond its colour; 0 where that is nothing.
    Result<Grid> hiddenSamples() const;
    /// `pixels` in this form, each stored so that it has those.
    Result<QByteArray> fileWithHidden(const Grid &pixels, const Grid &hidden) const;

private:
    PictureForm(QByteArray bytes, Picture picture);

    QByteArray m_bytes;
    Picture m_picture;
};

/// `grid`, which has the size of the file, with each cell where `places` has it.
Grid rearranged(const Grid &grid, const FilePlaces &places, Cell added = {});

} // namespace tw
