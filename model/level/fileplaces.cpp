#include "model/level/fileplaces.h"

#include <numeric>

namespace tw {

FilePlaces::FilePlaces(Size size) : m_fileSize(size)
{
    for (int x = 0; x < size.width; ++x)
        m_columns.emplace_back(Point{x, 0});
    for (int y = 0; y < size.height; ++y)
        m_rows.emplace_back(Point{0, y});
}

Size FilePlaces::size() const
{
    return {static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size())};
}

FilePlaces::Lines FilePlaces::picked(const Lines &lines, const LineSources &sources)
{
    Lines next;
    for (const std::optional<int> source : sources)
        next.push_back(source && *source >= 0 && *source < std::ssize(lines) ? lines[*source]
                                                                             : std::nullopt);
    return next;
}

FilePlaces FilePlaces::withRows(const LineSources &sources) const
{
    FilePlaces next = *this;
    next.m_rows = picked(m_rows, sources);
    return next;
}

FilePlaces FilePlaces::withColumns(const LineSources &sources) const
{
    FilePlaces next = *this;
    next.m_columns = picked(m_columns, sources);
    return next;
}

FilePlaces FilePlaces::reframed(Rect frame) const
{
    LineSources columns(frame.size.width);
    LineSources rows(frame.size.height);
    std::iota(columns.begin(), columns.end(), frame.origin.x);
    std::iota(rows.begin(), rows.end(), frame.origin.y);
    return withColumns(columns).withRows(rows);
}

FilePlaces FilePlaces::transformed(Transform transform) const
{
    FilePlaces next = *this;
    if (transform == Transform::RotateRight || transform == Transform::RotateLeft)
        std::swap(next.m_columns, next.m_rows);
    const bool mirrorsColumns =
        transform == Transform::FlipHorizontal || transform == Transform::RotateRight;
    std::ranges::reverse(mirrorsColumns ? next.m_columns : next.m_rows);
    return next;
}

std::shared_ptr<const Origin>
reshapedOrigin(const Level &level, const std::function<FilePlaces(const FilePlaces &)> &reshape)
{
    std::shared_ptr<const Origin> origin = level.origin;
    const std::optional<FilePlaces> places = ownDataOf<FilePlaces>(origin);
    if (!places || places->size() != level.size())
        return origin;
    if (const FilePlaces next = reshape(*places); next != *places)
        changeOrigin(origin, [&](Origin &changed) { changed.own = next; });
    return origin;
}

} // namespace tw
