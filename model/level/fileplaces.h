#pragma once

#include "model/level/level.h"

namespace tw {

/// For each line of a new grid, the old line that it is; none for a new one.
using LineSources = std::vector<std::optional<int>>;

/// Where each cell of a reshaped level lay in its file. A picture can store more for a cell than
/// the level shows, such as a palette index, and a save moves that along with the cell.
class FilePlaces
{
public:
    /// Each cell where it was.
    explicit FilePlaces(Size size);

    Size fileSize() const { return m_fileSize; }
    Size size() const;
    /// Nothing for a cell that was added.
    std::optional<Point> at(Point cell) const
    {
        const std::optional<Point> &column = m_columns[cell.x];
        const std::optional<Point> &row = m_rows[cell.y];
        return column && row ? std::optional(*column + *row) : std::nullopt;
    }

    FilePlaces withRows(const LineSources &sources) const;
    FilePlaces withColumns(const LineSources &sources) const;
    FilePlaces reframed(Rect frame) const;
    FilePlaces transformed(Transform transform) const;

    friend bool operator==(const FilePlaces &, const FilePlaces &) = default;

private:
    /// A cell's place is the sum of its column's and its row's, which holds after a turn too.
    using Lines = std::vector<std::optional<Point>>;
    static Lines picked(const Lines &lines, const LineSources &sources);

    Size m_fileSize;
    Lines m_columns;
    Lines m_rows;
};

/// The origin that `level` has after its main grid is reshaped as `reshape` does to its places.
std::shared_ptr<const Origin>
reshapedOrigin(const Level &level, const std::function<FilePlaces(const FilePlaces &)> &reshape);

} // namespace tw
