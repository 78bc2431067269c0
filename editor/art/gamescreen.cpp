#include "editor/art/gamescreen.h"

#include "editor/art/drawing.h"

namespace tw {

const ScreenPlan *screenPlanOf(const Level &level)
{
    return artFor(*level.game).screenPlan();
}

ScreenView::ScreenView(const Level &level, GridIndex edited)
    : m_level(level), m_plan(*screenPlanOf(level)),
      m_edited(m_plan.places[static_cast<std::size_t>(edited)]),
      m_fromScreen(QTransform::fromScale(1 / m_edited.cellSide, 1 / m_edited.cellSide)
                       .translate(-m_edited.corner.x(), -m_edited.corner.y()))
{}

QRectF ScreenView::areaOf(GridIndex grid) const
{
    const GridPlace &place = m_plan.places[static_cast<std::size_t>(grid)];
    return m_fromScreen.mapRect(
        QRectF(place.corner, draw::areaOf(m_level.grid(grid).bounds()).size() * place.cellSide));
}

int ScreenView::grain() const
{
    return qRound(m_edited.cellSide
                  / std::ranges::min(m_plan.places, {}, &GridPlace::cellSide).cellSide);
}

void ScreenView::paint(QPainter &painter, const Scene &scene, const Viewport &viewport,
                       QSize pixels) const
{
    const double scale = viewport.scale / m_edited.cellSide;
    const draw::Saved saved(painter);
    artFor(*scene.level.game)
        .paintScreen(painter, scene, {scale, viewport.origin - (m_edited.corner * scale).toPoint()},
                     pixels);
}

/// Draws the pixel in a black palette, with three colours at a time made pure red, green and blue.
/// The one that lights it most is the one that it is drawn in.
std::optional<PaletteColour>
paletteColourOf(const Level &level, const std::function<void(QPainter &, const Scene &)> &paint)
{
    const auto &properties = level.schema->properties;
    const auto spec = std::ranges::find_if(
        properties, [](const FieldSpec &each) { return each.holds<IndexedPalette>(); });
    if (spec == properties.end())
        return {};
    Level probed = level;
    const auto lightWith = [&](const IndexedPalette &probe) {
        probed.properties[spec->key] = probe;
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(Qt::black);
        QPainter painter(&dot);
        paint(painter, {probed, Look()});
        const QRgb light = dot.pixel(0, 0);
        return std::array{qRed(light), qGreen(light), qBlue(light)};
    };
    std::optional<PaletteColour> found;
    int most = lightWith({})[0];
    const auto count = static_cast<int>(IndexedPalette().colours.size());
    for (int first = 0; first < count; first += 3) {
        const int lit = std::min(3, count - first);
        IndexedPalette probe;
        for (int i = 0; i < lit; ++i)
            probe.colours[first + i][i] = IndexedPalette::channelMaximum;
        const std::array light = lightWith(probe);
        for (int i = 0; i < lit; ++i) {
            if (light[i] > most)
                found = {first + i, spec->partNames.value(first + i)};
            most = std::max(most, light[i]);
        }
    }
    return found;
}

} // namespace tw
