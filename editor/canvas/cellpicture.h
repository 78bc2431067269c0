#pragma once

#include "editor/art/tilerenderer.h"
#include "model/edit/shapes.h"

namespace tw {

/// The cells in view as one picture, with the game's screen if it has one. A stroke redraws only
/// the chunks that it changed, and a pan only the strips that it uncovers.
class CellPicture
{
public:
    /// Lines between cells, left out where they would be too close to tell apart.
    struct Ruling
    {
        Lattice lattice;
        QColor colour;
        /// Black or white instead, whichever stands out at each pixel, as strong as `colour`.
        bool contrasts = false;

        friend bool operator==(const Ruling &, const Ruling &) = default;
    };

    struct View
    {
        Viewport viewport;
        QSize pixels;
        GridIndex grid = GridIndex::Main;
        bool showsRawPixels = false;
        bool showsRepeats = false;
        QColor ground;
        double pixelRatio = 1;
        std::vector<Ruling> rulings;
        std::vector<double> opacities; ///< As in `TileJob`.

        friend bool operator==(const View &, const View &) = default;
    };

    /// Brings the picture up to date. It is always what a first call would give.
    const QImage &show(TileRenderer &tiles, const Scene &scene, const View &view);
    void forget() { m_drawn.reset(); }

private:
    struct Drawn
    {
        View view;
        const Game *game = nullptr;
        std::shared_ptr<const Schema> schema;
        Fields properties;
        Look look;
        std::vector<Grid> grids;
    };

    bool canReuse(const Scene &scene, const View &view) const;
    QRegion scroll(QPoint by);
    QRegion changedPixels(const Scene &scene, const View &view) const;
    QRect changedPixels(const Scene &scene, const View &view, GridIndex index) const;
    void redraw(TileRenderer &tiles, const Scene &scene, const View &view, const QRect &part);

    QImage m_image;
    std::optional<Drawn> m_drawn;
};

} // namespace tw
