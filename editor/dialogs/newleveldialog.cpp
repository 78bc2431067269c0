#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QCheckBox>
#include <QFormLayout>

namespace tw {

std::optional<Level> askForNewLevel(QWidget *parent, const Game *suggested, const Level *model)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Level"));
    QComboBox *games = comboBox(Tr::tr("Game"));
    std::vector<const Game *> known = catalogue().games();
    std::ranges::replace_if(
        known, [suggested](const Game *each) { return suggested && each->id() == suggested->id(); },
        suggested);
    for (const Game *game : known)
        games->addItem(game->name());
    QLabel *summary = hintLabel();
    QSpinBox *width = spinBox(Tr::tr("Width"), 1, limits::cellsPerSide);
    QSpinBox *height = spinBox(Tr::tr("Height"), 1, limits::cellsPerSide);
    auto *solid = new QCheckBox(Tr::tr("Start as &solid wall, to carve corridors in"));

    const auto game = [&] { return known[games->currentIndex()]; };
    const auto follow = [&] {
        const GridSpec &spec = game()->grid();
        summary->setText(game()->info().summary);
        width->setValue(spec.defaultSize.width);
        height->setValue(spec.defaultSize.height);
        width->setEnabled(spec.isResizable);
        height->setEnabled(spec.isResizable);
        solid->setEnabled(!spec.isPattern);
    };
    games->setCurrentIndex(
        static_cast<int>(std::ranges::find(known, suggested ? suggested : &catalogue().usualGame())
                         - known.begin()));
    QObject::connect(games, &QComboBox::currentIndexChanged, &dialog, follow);
    follow();
    // The next level of a campaign is mostly like the last.
    if (model && model->game == game()) {
        width->setValue(model->size().width);
        height->setValue(model->size().height);
        solid->setChecked(model->notes.background == game()->grid().solid);
    }
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Game"), games);
    form->addRow(QString(), summary);
    form->addRow(Tr::tr("&Width"), width);
    form->addRow(Tr::tr("&Height"), height);
    form->addRow(QString(), solid);
    form->addRow(dialogButtons(dialog, Tr::tr("Create")));
    summary->setMinimumHeight(2 * summary->fontMetrics().lineSpacing());
    if (dialog.exec() != QDialog::Accepted)
        return {};

    const Size size{width->value(), height->value()};
    if (!solid->isEnabled() || !solid->isChecked())
        return game()->defaultLevel(size);
    Level level = game()->emptyLevel(size);
    level.grid() = Grid(level.size(), game()->grid().solid);
    level.notes.background = game()->grid().solid;
    return level;
}

} // namespace tw
