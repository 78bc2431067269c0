#include "editor/art/tilerenderer.h"

#include "editor/art/drawing.h"
#include "editor/art/scaledtile.h"

#include <cstring>

namespace tw {
namespace {

constexpr QRgb opaqueBits = 0xff000000U;

Rect grownBy(Rect cells, int margin)
{
    return {cells.origin - Point{margin, margin},
            {cells.size.width + 2 * margin, cells.size.height + 2 * margin}};
}

/// Whether cells are too small for pictures. At the game's own scale they never are.
bool isFlat(const Viewport &viewport, const Schema &schema)
{
    return viewport.scale < Viewport::smallestPicture
           && !(schema.scenery && schema.scenery->cellSize
                && viewport.cellSize() == cellSizeOf(schema));
}

void paintBackdrop(QPainter &painter, const Backdrop &backdrop, const Scene &scene,
                   const TileJob &job, const QRect &clip)
{
    painter.setClipRect(clip);
    painter.fillRect(clip, toColour(backdrop.colour));
    for (const Decal &decal : backdrop.pictures) {
        ScaledDecal(decal, decal.frameAt(job.seconds), draw::areaOf(scene.level.grid().bounds()),
                    job.viewport.cellSize(), *scene.level.schema)
            .paint(painter, job.viewport.origin, clip);
    }
}

} // namespace

/// Draws one grid.
class TileRenderer::Pass
{
public:
    /// The painter is on `target`, and has the layer's opacity.
    Pass(TileRenderer &renderer, QImage &target, QPainter &painter, const Scene &scene,
         const TileJob &job, GridIndex index)
        : m_renderer(renderer), m_painter(painter), m_scene(scene), m_job(job), m_index(index),
          m_art(artFor(*scene.level.game)), m_spec(scene.level.schema->grid(index)),
          m_grid(scene.level.grid(index)),
          m_isUpper(scene.level.schema->isLayered && index != GridIndex::Main),
          m_area(
              job.viewport.pixelsOf(m_isUpper ? job.cells.intersected(m_grid.bounds()) : job.cells)
              & target.rect()),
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
        // Sprites are drawn whole and clipped, since Qt blends a part of one pixel differently.
        m_painter.setClipRect(m_area);
        if (m_showsRaw || isFlat(m_job.viewport, *m_scene.level.schema)) {
            drawFlat();
        } else {
            drawSprites();
            drawOverhangs();
        }
    }

private:
    /// What a stored value is drawn as. It has no tile if it glows or is a stranger.
    struct Meaning
    {
        Cell cell{};
        ScaledTile *tile = nullptr;
    };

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
        if (!m_spec.tileOf(cell) && !m_isUpper)
            return strangerColour(cell);
        if (const Cell plain = m_spec.canonical(cell); plain != cell)
            return flatColour(plain);
        const QColor colour = m_art.flatColour({m_index, cell}, m_scene);
        return m_flatColours[cell] = colour.alpha() == 0 ? 0 : colour.rgb();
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
            out[i] = isUsual ? floor ^ ((floor ^ wall) & ifSolid) : m_colourOf(bitsOf(cells[i]));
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
        const bool blends = m_isUpper || m_scene.level.schema->scenery || m_painter.opacity() < 1;
        QImage apart(blends ? m_area.size() : QSize(), QImage::Format_ARGB32_Premultiplied);
        const std::ptrdiff_t stride = blends ? m_area.width() : m_stride;
        QRgb *first = blends ? reinterpret_cast<QRgb *>(apart.bits())
                             : m_bits + m_area.top() * m_stride + m_area.left();
        std::optional<int> lastRow;
        for (int y = m_area.top(); y <= m_area.bottom(); ++y) {
            QRgb *out = first + (y - m_area.top()) * stride;
            const int row = m_job.viewport.cellAt(QPoint(0, y)).y;
            if (std::exchange(lastRow, row) == row) {
                std::copy_n(out - stride, columns.size(), out);
                continue;
            }
            sampleRow(row, columns, cells);
            colourRow(row, columns, cells, out);
        }
        if (blends)
            m_painter.drawImage(m_area.topLeft(), apart);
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

    Meaning meaningOf(Cell stored)
    {
        Cell cell =
            m_spec.ignoresAlpha || m_spec.holdsOnlyTiles ? stored : m_spec.canonical(stored);
        const bool isStranger = !m_spec.tileOf(cell);
        if (isGlowing(cell) || (isStranger && !m_isUpper))
            return {cell};
        // A patch of colour would hide the layers below, so there all strangers share one sign.
        cell = isStranger ? cellOfWord(0) : cell;
        std::shared_ptr<ScaledTile> &tile = m_renderer.m_tiles[m_index][cell];
        if (!tile)
            tile = std::make_shared<ScaledTile>(TileRef{m_index, cell}, m_scene, m_cellSize);
        return {cell, tile.get()};
    }

    QPoint cornerOf(Point cell) const
    {
        return m_job.viewport.origin
               + QPoint(cell.x * m_cellSize.width(), cell.y * m_cellSize.height());
    }

    void drawCell(Point p, int column)
    {
        const auto [cell, tile] = m_meaningOf(bitsOf(m_rows[1][column]));
        if (tile) {
            blit(tile->inside({m_scene, m_grid, p, m_job.seconds}), p, 0);
        } else if (isGlowing(cell)) {
            blit(wallFor(column), p, glowAt(p));
        } else {
            if (m_renderer.m_stranger.base.isNull())
                m_renderer.m_stranger = strangerSprite(m_cellSize);
            blit(m_renderer.m_stranger, p, strangerColour(cell));
        }
    }

    void drawOverhangs()
    {
        const int reach = overhangOf(*m_scene.level.schema);
        if (reach == 0)
            return;
        const Rect near = grownBy(m_cells, reach).intersected(m_grid.bounds());
        for (Point p = near.origin; p.y < near.bottom(); ++p.y) {
            for (p.x = near.left(); p.x < near.right(); ++p.x) {
                ScaledTile *tile = m_meaningOf(bitsOf(cellAt(p))).tile;
                if (tile && tile->overhangs())
                    tile->paintOverhang(m_painter, cornerOf(p), m_area,
                                        {m_scene, m_grid, p, m_job.seconds});
            }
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
                                flatColour(m_spec.blank), m_cellSize.width());
        }
        return sprite;
    }

    void blit(const TileSprite &sprite, Point cell, QRgb tint)
    {
        if (sprite.base.isNull())
            return;
        const QPoint corner = cornerOf(cell);
        const QRect part = QRect(corner, m_cellSize) & m_area;
        const QRect source = part.translated(-corner);
        if (m_isSolid && sprite.base.format() == QImage::Format_RGB32) {
            copy(sprite, source, tint, m_bits + part.top() * m_stride + part.left(), m_stride);
        } else if (sprite.tint.empty()) {
            m_painter.drawImage(corner, sprite.base);
        } else {
            QImage apart(part.size(), QImage::Format_RGB32);
            copy(sprite, source, tint, reinterpret_cast<QRgb *>(apart.bits()), part.width());
            m_painter.drawImage(part.topLeft(), apart);
        }
    }

    void copy(const TileSprite &sprite, QRect part, QRgb tint, QRgb *out,
              std::ptrdiff_t stride) const
    {
        const int side = m_cellSize.width();
        const int width = part.width();
        std::ptrdiff_t at = std::ptrdiff_t{part.top()} * side + part.left();
        const auto *base = reinterpret_cast<const QRgb *>(sprite.base.constBits());
        const std::uint8_t *shares = sprite.tint.data();
        for (int rows = part.height(); rows > 0; --rows, at += side, out += stride) {
            if (!shares)
                std::memcpy(out, base + at, width * sizeof(QRgb));
            for (int x = 0; shares && x < width; ++x)
                out[x] = tinted(base[at + x], tint, shares[at + x]);
        }
    }

    TileRenderer &m_renderer;
    QPainter &m_painter;
    const Scene &m_scene;
    const TileJob &m_job;
    GridIndex m_index;
    const Art &m_art;
    const GridSpec &m_spec;
    const Grid &m_grid;
    bool m_isUpper;
    QRect m_area;
    Rect m_cells;
    bool m_wraps;
    QRgb *m_bits;
    std::ptrdiff_t m_stride;
    bool m_showsRaw;
    std::uint32_t m_significantBits = bitsOf(m_spec.significant(Cell{~0U}));
    bool m_isSolid = m_painter.opacity() >= 1;
    QSize m_cellSize = m_renderer.m_style.cell;
    std::vector<QRgb> m_glows;
    std::unordered_map<Cell, QRgb> m_flatColours;
    Memo<std::function<QRgb(std::uint32_t)>> m_colourOf{
        [this](std::uint32_t bits) { return flatColour(Cell{bits}); }};
    Memo<std::function<Meaning(std::uint32_t)>> m_meaningOf{
        [this](std::uint32_t bits) { return meaningOf(Cell{bits}); }};
    std::array<std::vector<Cell>, 3> m_rows;
};

void TileRenderer::render(QImage &target, const Scene &scene, const TileJob &job)
{
    const Schema &schema = *scene.level.schema;
    const Backdrop *backdrop = backdropOf(schema, scene.level.properties);
    Style style{scene.level.game, scene.level.schema, job.viewport.cellSize().toSize(),
                backdrop != nullptr, scene.look};
    for (const auto &property : scene.level.properties) {
        if (const auto *palette = std::get_if<IndexedPalette>(&property.second))
            style.palettes.push_back(*palette);
    }
    if (style != m_style) {
        *this = {};
        m_style = std::move(style);
    }
    if (target.isNull())
        return;
    QPainter painter(&target);
    if (backdrop)
        paintBackdrop(painter, *backdrop, scene, job,
                      job.viewport.pixelsOf(job.cells) & target.rect());
    for (const GridIndex index : schema.isLayered ? schema.gridIndices() : std::vector{job.grid}) {
        const auto layer = static_cast<std::size_t>(index);
        painter.setOpacity(layer < job.opacities.size() ? job.opacities[layer] : 1);
        if (painter.opacity() > 0)
            Pass(*this, target, painter, scene, job, index).run();
    }
}

Rect TileRenderer::affectedBy(Rect changed, const Schema &schema)
{
    // Walls and edge pieces are shaped by their neighbours.
    return grownBy(changed, 1 + overhangOf(schema));
}

} // namespace tw
