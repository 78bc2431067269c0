#pragma once

#include "editor/art/art.h"
#include "editor/art/viewport.h"

#include <QRectF>

/// Editing on a game's own screen. Everything here counts in cells of the grid being edited.
namespace tw {

/// Null for a game that is edited as a bare grid.
const ScreenPlan *screenPlanOf(const Level &level);

/// The screen as it lies around one of its grids.
class ScreenView
{
public:
    /// The level must have a plan.
    ScreenView(const Level &level, GridIndex edited);

    QRectF area() const { return m_fromScreen.mapRect(m_plan.area); }
    QRectF areaOf(GridIndex grid) const;
    /// How many of the screen's smallest cells go along one of the edited grid.
    int grain() const;
    /// Draws what `viewport` puts on `pixels`.
    void paint(QPainter &painter, const Scene &scene, const Viewport &viewport, QSize pixels) const;

private:
    const Level &m_level;
    const ScreenPlan &m_plan;
    GridPlace m_edited;
    QTransform m_fromScreen;
};

/// One colour of a level's indexed palette.
struct PaletteColour
{
    int index = 0;
    QString use;

    friend bool operator==(const PaletteColour &, const PaletteColour &) = default;
};

/// The colour in which `paint` draws the pixel at 0, 0, however it shades it.
std::optional<PaletteColour>
paletteColourOf(const Level &level, const std::function<void(QPainter &, const Scene &)> &paint);

} // namespace tw
