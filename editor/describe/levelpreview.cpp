#include "editor/describe/levelpreview.h"

#include "editor/art/pictures.h"
#include "editor/canvas/canvaspainter.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"
#include "model/edit/shapes.h"
#include "model/games/described/census.h"

namespace tw {

LevelPreview::LevelPreview(const DescriptionModel &model)
    : m_model(model), m_number(spinBox(Tr::tr("Level shown"), 1, 1)), m_caption(plainLabel()),
      m_findings(hintLabel()),
      m_view(new PictureBox(Tr::tr("Preview"),
                            [this](QPainter &painter, QSize room) { paintLevel(painter, room); }))
{
    m_view->setToolTip(Tr::tr("Click a cell to select its value."));
    m_view->setMinimumSize(280, 200);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_findings->setAccessibleName(Tr::tr("Problems of the level shown"));
    m_findings->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_findings->setAlignment(Qt::AlignTop);

    QBoxLayout *top = rowLayout({plainLabel(Tr::tr("Level")), m_number, {m_caption, 1}});
    setLayout(columnLayout({top, {m_view, 1}, m_findings}, noMargins));
    connect(&model, &DescriptionModel::changed, this, &LevelPreview::showLevel);
    connect(m_number, &QSpinBox::valueChanged, this, &LevelPreview::showLevel);
    connect(m_view, &PictureBox::pressed, this, &LevelPreview::pick);
}

void LevelPreview::mark(const DescriptionModel::Row *row)
{
    m_marked = row ? std::optional(std::pair(row->grid, row->cell)) : std::nullopt;
    m_view->update();
}

void LevelPreview::showLevel()
{
    const std::vector<Slot> filled = m_model.bank().filledSlots();
    if (filled.empty())
        return;
    const QSignalBlocker quiet(m_number);
    m_number->setMaximum(static_cast<int>(filled.size()));
    const LevelRef &ref = *m_model.bank().find(filled[m_number->value() - 1]);
    const Result<Level> level = ref.load();
    m_level = level ? std::optional(*level) : std::nullopt;
    m_picture = {};
    m_caption->setText(
        Tr::tr("of %1: %2")
            .arg(QString::number(filled.size()),
                 ref.sourceName() + (level ? ", " + sizeText(level->size()) : QString())));
    QStringList findings{level ? QString() : level.error().cause};
    for (const Problems &problems :
         level ? std::vector{level->origin->problems, level->game->check(*level, Purpose::Played)}
               : std::vector<Problems>())
        std::ranges::transform(problems, std::back_inserter(findings), &Problem::message);
    findings.removeAll(QString());
    m_findings->setText(findings.isEmpty() ? Tr::tr("No problems found.")
                                           : findings.mid(0, 3).join(u'\n'));
    m_view->update();
}

void LevelPreview::paintLevel(QPainter &painter, QSize room)
{
    painter.fillRect(QRect({}, room), canvasGround(palette()));
    if (!m_level)
        return;
    const Rect bounds = m_level->grid().bounds();
    const Viewport viewport = Viewport::inset(bounds.size, room, cellAspectOf(*m_level->schema));
    if (m_picture.size() != viewport.pixelsOf(bounds).size())
        m_picture = renderLevel({*m_level, Look()}, GridIndex::Main, viewport.scale);
    painter.drawImage(viewport.origin, m_picture);
    constexpr std::int64_t mostCellsMarked = 1'000'000;
    if (!m_marked || bounds.size.area() > mostCellsMarked
        || static_cast<std::size_t>(m_marked->first) >= m_level->grids.size())
        return;
    const auto [grid, cell] = *m_marked;
    const TileKind *tile = m_level->schema->grid(grid).tileOf(cell);
    painter.setTransform(viewport.transform(), true);
    outlineCells({painter, viewport, bounds, devicePixelRatioF()},
                 tile ? described::cellsWhere(
                            *m_level, grid,
                            [tile](const TileKind &each) { return each.family == tile->family; })
                      : cellsLike(m_level->grid(grid), cell, m_level->schema->grid(grid)));
}

/// In the topmost layer that has something there.
void LevelPreview::pick(QPoint pixel)
{
    const Point at = m_level ? Viewport::inset(m_level->size(), m_view->pixelSize(),
                                               cellAspectOf(*m_level->schema))
                                   .cellAt(pixel)
                             : Point();
    if (!m_level || !m_level->size().contains(at))
        return;
    GridIndex top = GridIndex::Main;
    for (const GridIndex grid : m_level->game->schema().gridIndices()) {
        const GridSpec &spec = m_level->schema->grid(grid);
        top = spec.canonical(m_level->grid(grid).at(at)) == spec.blank ? top : grid;
    }
    Q_EMIT picked(top, m_level->grid(top).at(at));
}

} // namespace tw
