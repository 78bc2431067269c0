#include "editor/art/tilerenderer.h"

#include "editor/art/drawing.h"

#include <cstring>

namespace tw {
namespace {

constexpr QRgb opaqueBits = 0xff000000U;

} // namespace

/// One call of render().
class TileRenderer::Pass
{
public:
    Pass(TileRenderer &renderer, QImage &target, const Scene &scene, const TileJob &job)
        : m_renderer(renderer), m_scene(scene), m_job(job), m_art(artFor(*scene.level.game)),
          m_spec(scene.level.schema->grid(job.grid)), m_grid(scene.level.grid(job.grid)),
          m_area(job.viewport.pixelsOf(job.cells) & target.rect()),
          m_cells(job.viewport.cellsIn(m_area)), m_wraps(scene.level.game->wraps(scene.level)),
          m_bits(reinterpret_cast<QRgb *>(target.bits())), m_stride(target.bytesPerLine() / 4),
          m_showsRaw(job.showsRawPixels && m_spec.coding == CellCoding::Pixel)
    {
        if (m_area.isEmpty() || m_showsRaw || !m_art.glow(scene, 0, 0))
            return;
        // Seen from so far, stripes would only flicker: walls get one colour.
        const bool isFar = job.viewport.scale < 1;
        const int count = isFar ? 1 : m_cells.size.width + m_cells.size.height - 1;
        for (int i = 0; i < count; ++i)
            m_glows.push_back(
                m_art.glow(scene, isFar ? 0 : firstDiagonal() + i, job.seconds)->rgb());
    }

    void run()
    {
        if (m_area.isEmpty())
            return;
        if (m_showsRaw || m_job.viewport.scale < Viewport::smallestPicture)
            drawFlat();
        else
            drawSprites();
    }

private:
    int firstDiagonal() const { return m_cells.left() - m_cells.bottom() + 1; }
    QRgb glowAt(Point p) const { return m_glows[p.x - p.y - firstDiagonal()]; }
    bool isGlowing(Cell cell) const { return cell == m_spec.solid && !m_glows.empty(); }

    Cell cellAt(Point p) const
    {
        const Cell cell = m_grid.contains(p) ? m_spec.significant(m_grid.at(p))
                          : m_wraps ? m_spec.significant(m_grid.at(m_grid.size().wrapped(p)))
                                    : m_spec.solid;
        return m_job.substitute ? m_job.substitute(p, cell) : cell;
    }

    /// A pixel shows as itself. Any other value gets a colour that differs from its neighbours'.
    QRgb strangerColour(Cell cell) const
    {
        return opaqueBits
               | (m_spec.coding == CellCoding::Pixel ? bitsOf(cell)
                                                     : bitsOf(cell) * 0x9e3779b1U >> 8U);
    }

    QRgb flatColour(Cell cell)
    {
        if (m_showsRaw)
            return bitsOf(cell) | opaqueBits;
        if (const auto known = m_flatColours.find(cell); known != m_flatColours.end())
            return known->second;
        if (!m_spec.tileOf(cell))
            return strangerColour(cell);
        if (const Cell plain = m_spec.canonical(cell); plain != cell)
            return flatColour(plain);
        return m_flatColours[cell] = m_art.flatColour({m_job.grid, cell}, m_scene).rgb();
    }

    /// The cells of one row at `columns`. Reading them before colouring any lets the processor
    /// fetch many at once, which is what counts when a large level is seen whole.
    void sampleRow(int row, std::span<const int> columns, std::span<Cell> cells) const
    {
        if (m_job.substitute || m_cells.intersected(m_grid.bounds()) != m_cells) {
            std::ranges::transform(columns, cells.begin(), [&](int x) { return cellAt({x, row}); });
            return;
        }
        for (std::size_t i = 0; i < columns.size();) {
            const int first = columns[i];
            const std::span<const Cell> segment = m_grid.segment({first, row});
            const int end = first + static_cast<int>(segment.size());
            for (; i < columns.size() && columns[i] < end; ++i)
                cells[i] = Cell{bitsOf(segment[columns[i] - first]) & m_significantBits};
        }
    }

    void colourRow(int row, std::span<const int> columns, std::span<const Cell> cells, QRgb *out)
    {
        const std::uint32_t blank = bitsOf(m_spec.blank);
        const std::uint32_t solid = bitsOf(m_spec.solid);
        const QRgb floor = flatColour(m_spec.blank);
        const QRgb plainWall = flatColour(m_spec.solid);
        const QRgb *walls = m_glows.empty() ? &plainWall : m_glows.data();
        const int diagonalMask = m_glows.size() > 1 ? ~0 : 0;
        const int firstColumn = row + firstDiagonal();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            // Chosen by mask, as a branch would be mispredicted at every wall's edge.
            const std::uint32_t ifSolid =
                0U - static_cast<std::uint32_t>(bitsOf(cells[i]) == solid);
            const QRgb wall = walls[(columns[i] - firstColumn) & diagonalMask];
            const bool isUsual = bitsOf(cells[i]) == (blank ^ ((blank ^ solid) & ifSolid));
            out[i] = isUsual ? floor ^ ((floor ^ wall) & ifSolid) : flatColour(cells[i]);
        }
    }

    void drawFlat()
    {
        std::vector<int> columns;
        for (int x = m_area.left(); x <= m_area.right(); ++x)
            columns.push_back(m_job.viewport.cellAt(QPoint(x, 0)).x);
        std::vector<Cell> cells(columns.size());
        // Greyed, so that tiles stand out, and walls still show where a palette is black.
        for (QRgb &glow : m_glows)
            glow = draw::mixed(glow, QColor(0x3c4254), 0.62).rgb();
        std::optional<int> lastRow;
        for (int y = m_area.top(); y <= m_area.bottom(); ++y) {
            QRgb *out = m_bits + y * m_stride + m_area.left();
            const int row = m_job.viewport.cellAt(QPoint(0, y)).y;
            if (std::exchange(lastRow, row) == row) {
                std::copy_n(out - m_stride, columns.size(), out);
                continue;
            }
            sampleRow(row, columns, cells);
            colourRow(row, columns, cells, out);
        }
    }

    void drawSprites()
    {
        // Three rows of cells, each with one more at either end, give every cell its neighbours.
        const auto readRow = [this](std::vector<Cell> &row, int y) {
            row.clear();
            for (int x = m_cells.left() - 1; x <= m_cells.right(); ++x)
                row.push_back(cellAt({x, y}));
        };
        readRow(m_rows[1], m_cells.top() - 1);
        readRow(m_rows[2], m_cells.top());
        for (int y = m_cells.top(); y < m_cells.bottom(); ++y) {
            std::ranges::rotate(m_rows, m_rows.begin() + 1);
            readRow(m_rows[2], y + 1);
            for (int x = m_cells.left(); x < m_cells.right(); ++x)
                drawCell({x, y}, x - m_cells.left() + 1);
        }
    }

    void drawCell(Point p, int column)
    {
        const Cell cell = m_spec.ignoresAlpha || m_spec.holdsOnlyTiles
                              ? m_rows[1][column]
                              : m_spec.canonical(m_rows[1][column]);
        const int side = m_renderer.m_style.side;
        if (isGlowing(cell)) {
            blit(wallFor(column), p, glowAt(p));
        } else if (const auto known = m_renderer.m_tiles.find(cell);
                   known != m_renderer.m_tiles.end()) {
            blit(known->second, p, 0);
        } else if (m_spec.tileOf(cell)) {
            blit(m_renderer.m_tiles[cell] = tileSprite({m_job.grid, cell}, m_scene, side), p, 0);
        } else {
            if (m_renderer.m_stranger.base.isNull())
                m_renderer.m_stranger = strangerSprite(side);
            blit(m_renderer.m_stranger, p, strangerColour(cell));
        }
    }

    const TileSprite &wallFor(int column)
    {
        unsigned solid = 0;
        for (std::size_t i = 0; i < neighbourOffsets.size(); ++i) {
            const Point by = neighbourOffsets[i];
            solid |= (m_rows[1 + by.y][column + by.x] == m_spec.solid ? 1U : 0U) << i;
        }
        TileSprite &sprite = m_renderer.m_walls[solid];
        if (sprite.base.isNull()) {
            sprite = wallSprite(static_cast<Neighbours>(solid), flatColour(m_spec.solid),
                                flatColour(m_spec.blank), m_renderer.m_style.side);
        }
        return sprite;
    }

    void blit(const TileSprite &sprite, Point cell, QRgb tint)
    {
        const int side = m_renderer.m_style.side;
        const QPoint corner = m_job.viewport.origin + QPoint(cell.x, cell.y) * side;
        const QRect part = QRect(corner, QSize(side, side)) & m_area;
        const int width = part.width();
        std::ptrdiff_t at =
            std::ptrdiff_t{part.top() - corner.y()} * side + part.left() - corner.x();
        const auto *base = reinterpret_cast<const QRgb *>(sprite.base.constBits());
        const std::uint8_t *shares = sprite.tint.data();
        QRgb *out = m_bits + part.top() * m_stride + part.left();
        for (int rows = part.height(); rows > 0; --rows, at += side, out += m_stride) {
            if (!shares)
                std::memcpy(out, base + at, width * sizeof(QRgb));
            for (int x = 0; shares && x < width; ++x)
                out[x] = tinted(base[at + x], tint, shares[at + x]);
        }
    }

    TileRenderer &m_renderer;
    const Scene &m_scene;
    const TileJob &m_job;
    const Art &m_art;
    const GridSpec &m_spec;
    const Grid &m_grid;
    QRect m_area;
    Rect m_cells;
    bool m_wraps;
    QRgb *m_bits;
    std::ptrdiff_t m_stride;
    bool m_showsRaw;
    std::uint32_t m_significantBits = bitsOf(m_spec.significant(Cell{~0U}));
    std::vector<QRgb> m_glows;
    std::unordered_map<Cell, QRgb> m_flatColours;
    std::array<std::vector<Cell>, 3> m_rows;
};

void TileRenderer::render(QImage &target, const Scene &scene, const TileJob &job)
{
    const bool isLayered = scene.level.schema->isLayered;
    TileJob lowest = job;
    lowest.grid = isLayered ? GridIndex::Main : job.grid;
    Style style{scene.level.game, lowest.grid, static_cast<int>(job.viewport.scale), scene.look};
    for (const auto &property : scene.level.properties) {
        if (const auto *palette = std::get_if<IndexedPalette>(&property.second))
            style.palettes.push_back(*palette);
    }
    if (style != m_style) {
        *this = {};
        m_style = std::move(style);
    }
    Pass(*this, target, scene, lowest).run();
    if (isLayered)
        renderLayers(target, scene, job);
}

} // namespace tw
