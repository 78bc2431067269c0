#include "model/compare/sheet.h"

#include <unordered_map>

namespace tw {

namespace {

Sheet::Value commonestInside(const Sheet &sheet)
{
    const Size size = sheet.size();
    const int rim = std::min(size.width, size.height) > 2 ? 1 : 0;
    std::unordered_map<Sheet::Value, std::int64_t> counts;
    for (int y = rim; y < size.height - rim; ++y) {
        const std::span<const Sheet::Value> row = sheet.line(Sheet::Rows, y);
        for (int x = rim, start = rim; x < size.width - rim; ++x) {
            if (x + 1 == size.width - rim || row[x + 1] != row[x])
                counts[row[x]] += x + 1 - std::exchange(start, x + 1);
        }
    }
    return std::ranges::max_element(
               counts, {}, [](const auto &entry) { return std::pair(entry.second, entry.first); })
        ->first;
}

} // namespace

Sheet::Sheet(const Planes &planes) : m_size(planes.front().size())
{
    const auto width = static_cast<std::size_t>(m_size.width);
    const auto height = static_cast<std::size_t>(m_size.height);
    std::vector<Value> &rows = m_values[Rows] = std::vector<Value>(width * height);
    std::vector<Cell> cells(width);
    for (const Grid &plane : planes) {
        for (std::size_t y = 0; y < height; ++y) {
            plane.readRow({0, static_cast<int>(y)}, cells);
            for (std::size_t x = 0; x < width; ++x)
                rows[y * width + x] = rows[y * width + x] * 0x9e3779b1U + bitsOf(cells[x]);
        }
    }
    std::vector<Value> &columns = m_values[Columns] = std::vector<Value>(width * height);
    constexpr std::size_t band = 16; // so many rows at once stay in the processor's cache
    for (std::size_t top = 0; top < height; top += band) {
        for (std::size_t x = 0; x < width; ++x) {
            for (std::size_t y = top; y < std::min(height, top + band); ++y)
                columns[x * height + y] = rows[y * width + x];
        }
    }
    m_background = commonestInside(*this);
}

bool Sheet::repeatsNeighbour(Axis axis, int index) const
{
    return std::ranges::any_of(std::array{index - 1, index + 1}, [&](int other) {
        return other >= 0 && other < count(axis)
               && std::ranges::equal(line(axis, index), line(axis, other));
    });
}

Sheet Sheet::transformed(Transform transform) const
{
    Sheet next = *this;
    next.m_size = tw::transformed(m_size, transform);
    if (transform == Transform::RotateRight || transform == Transform::RotateLeft)
        std::swap(next.m_values[Rows], next.m_values[Columns]);
    // Each line of this axis is reversed, and so is the order of the lines that cross them.
    const Axis mirrored =
        transform == Transform::FlipHorizontal || transform == Transform::RotateRight ? Rows
                                                                                      : Columns;
    std::ranges::reverse(next.m_values[across(mirrored)]);
    for (const Axis axis : axes) {
        const int length = next.count(across(axis));
        for (auto at = next.m_values[axis].begin(); at != next.m_values[axis].end(); at += length)
            std::reverse(at, at + length);
    }
    return next;
}

} // namespace tw
