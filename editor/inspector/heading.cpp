#include "editor/art/pictures.h"
#include "editor/inspector/parts.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

#include <QPainter>

namespace tw {
namespace {

struct InspectorTitle
{
    QString name;
    QString detail;
    QIcon picture;
};

QString placeText(Position at)
{
    return Tr::tr("at %1, %2").arg(valueToText(at.x), valueToText(at.y));
}

InspectorTitle titleOfLevel(const Workspace &workspace)
{
    if (!workspace.bank())
        return {};
    const QString name = slotName(workspace.bank()->focus().slot);
    if (!workspace.levelRef())
        return {name, Tr::tr("This slot is empty."), icon("new")};
    const Level *level = workspace.level();
    if (!level)
        return {name, Tr::tr("This level cannot be read."), icon("error")};
    // Entities would be specks, and there may be thousands.
    const Level ground{level->game, level->schema, level->grids, {}, level->properties};
    return {name, level->game->name(), drawnIcon([ground, look = workspace.look()](int side) {
                const QImage small = levelPicture({ground, look}, {side, side});
                return small.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .copy((small.width() - side) / 2, (small.height() - side) / 2, side, side);
            })};
}

InspectorTitle titleOfCells(const Workspace &workspace)
{
    const Level &level = *workspace.level();
    const CellSet &cells = workspace.selection().cells;
    const Rect block = cells.bounds();
    const QString place = placeText(Position::of(block.origin));
    GridIndex grid = workspace.grid();
    if (block.size.area() > 1 || !level.grid(grid).contains(block.origin))
        return {Tr::tr("%Ln cell(s)", nullptr, static_cast<int>(cells.count())),
                sizeText(block.size) + u' ' + place, icon("select")};
    // Of layers, the one whose tile is seen.
    for (const GridIndex layer : level.schema->gridIndices()) {
        if (level.schema->isLayered
            && (layer == GridIndex::Main
                || level.grid(layer).at(block.origin) != level.schema->grid(layer).blank))
            grid = layer;
    }
    const Cell cell = level.grid(grid).at(block.origin);
    const TileKind *tile = level.schema->grid(grid).tileOf(cell);
    return {tile ? tile->name : Tr::tr("No tile"), place,
            subjectIcon(workspace, TileRef{grid, cell})};
}

InspectorTitle titleOfEntities(const Workspace &workspace)
{
    const Level &level = *workspace.level();
    const std::set<std::size_t> &selected = workspace.selection().entities;
    const Entity &first = level.entities[*selected.begin()];
    if (selected.size() == 1)
        return {level.schema->entityKind(first.kind)->name, placeText(first.position()),
                subjectIcon(workspace, first)};
    const bool areKin = std::ranges::all_of(
        selected, [&](std::size_t i) { return level.entities[i].kind == first.kind; });
    return {Tr::tr("%Ln entity(s)", nullptr, static_cast<int>(selected.size())),
            {},
            areKin ? subjectIcon(workspace, first) : icon("entity")};
}

class InspectorHeading final : public QWidget
{
public:
    explicit InspectorHeading(const WindowContext &context)
        : m_workspace(context.workspace),
          m_back(toolButton("left", Tr::tr("Back to the level"), [&context] {
              context.canvas.setFocus();
              context.workspace.bank()->setSelection({});
          }))
    {
        m_back->setText(Tr::tr("Level"));
        m_back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_back->setToolTip(Tr::tr("Select nothing, and show the level (Esc)"));
        m_box->setFixedSize(iconSizeFor(*this, 2 * metrics::icon));
        for (QLabel *label : {m_name, m_detail})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setLayout(rowLayout({m_box, {columnLayout({m_name, m_detail}, noMargins, 0), 1}, m_back},
                            metrics::panelMargins, metrics::margin));
        followNowAndOn(m_workspace, this, [this] { follow(); });
        connect(&m_workspace, &Workspace::viewChanged, this, &InspectorHeading::follow);
    }

private:
    void follow()
    {
        const bool isLevel = !m_workspace.level() || m_workspace.selection().isEmpty();
        const InspectorTitle title = isLevel ? titleOfLevel(m_workspace)
                                     : m_workspace.selection().cells.isEmpty()
                                         ? titleOfEntities(m_workspace)
                                         : titleOfCells(m_workspace);
        m_name->setText(title.name);
        m_detail->setText(title.detail);
        m_detail->setVisible(!title.detail.isEmpty());
        m_picture = title.picture;
        m_box->update();
        m_back->setVisible(!isLevel);
    }

    Workspace &m_workspace;
    QIcon m_picture;
    PictureBox *m_box = new PictureBox(Tr::tr("Picture"), [this](QPainter &painter, QSize size) {
        m_picture.paint(&painter, {{}, size});
    });
    QLabel *m_name = named(Tr::tr("What is shown"), wrapped(headingLabel({})));
    QLabel *m_detail = hintLabel();
    QToolButton *m_back;
};

} // namespace

QWidget *makeInspectorHeading(const WindowContext &context)
{
    return new InspectorHeading(context);
}

} // namespace tw
