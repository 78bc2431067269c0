#include "editor/art/pictures.h"
#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QFormLayout>

namespace tw {
namespace {

void addCell(QComboBox &box, const Workspace &workspace, Cell cell)
{
    if (box.findData(bitsOf(cell)) >= 0)
        return;
    const GridSpec &spec = workspace.gridSpec();
    const QString name = spec.tileOf(cell)
                             ? workspace.level()->game->describe(cell, workspace.grid())
                             : spec.cellText(cell);
    box.addItem(
        QPixmap::fromImage(renderSubject(workspace.scene(), TileRef{workspace.grid(), cell}, 32)),
        name, bitsOf(cell));
}

} // namespace

void replaceAll(QWidget *parent, Workspace &workspace, Point pointed)
{
    constexpr std::size_t mostListed = 200;
    const Grid grid = workspace.level()->grid(workspace.grid());
    const GridSpec &spec = workspace.gridSpec();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Replace All"));
    QComboBox *from = comboBox(Tr::tr("Replace"));
    QComboBox *to = comboBox(Tr::tr("With"));
    std::set<Cell> present;
    const auto list = [&] {
        grid.forEachRun([&](Point, int, Cell cell) {
            if (present.size() < mostListed)
                present.insert(spec.canonical(cell));
        });
    };
    if (!workspace.compute(dialog.windowTitle(), list))
        return;
    addCell(*from, workspace, spec.canonical(grid.at(pointed)));
    for (const Cell cell : present)
        addCell(*from, workspace, cell);
    addCell(*to, workspace, workspace.tools().cell);
    for (const TileKind &tile : workspace.gridSpec().tiles)
        addCell(*to, workspace, tile.cell);

    const CellSet &selected = workspace.selection().cells;
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Replace"), from);
    form->addRow(Tr::tr("&With"), to);
    form->addRow(hintLabel(selected.isEmpty() ? Tr::tr("In the whole level.")
                                              : Tr::tr("Within the selection.")));
    form->addRow(dialogButtons(dialog, Tr::tr("Replace All")));
    if (dialog.exec() != QDialog::Accepted)
        return;

    const Cell unwanted{from->currentData().toUInt()};
    const Cell wanted{to->currentData().toUInt()};
    const Revision before = workspace.levelRef()->revision();
    CellSet cells;
    const bool isDone = workspace.edit(Tr::tr("Replace All"), [&](Level &level) {
        const CellSet alike = cellsLike(grid, unwanted, spec);
        cells = selected.isEmpty() ? alike : alike.intersected(selected);
        paint(level, workspace.grid(), cells, wanted);
    });
    if (!isDone)
        return;
    if (workspace.levelRef()->revision() == before)
        cells = {};
    Q_EMIT workspace.message(
        Tr::tr("Replaced %n cell(s).", nullptr, static_cast<int>(cells.count())));
}

} // namespace tw
