#include "editor/art/drawing.h"
#include "editor/palette/paletteeditors.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QWidgetAction>

namespace tw {
namespace {

std::vector<std::pair<QString, CosinePalette>> cosinePresets()
{
    return {
        {Tr::tr("Rainbow"), {{0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 0, 0.333, 0.667}}},
        {Tr::tr("Ember"), {{0.92, 0.48, 0.2, 0.08, 0.32, 0.14, 1, 1, 1, 0, 0.05, 0.45}}},
        {Tr::tr("Glacier"), {{0.42, 0.76, 0.94, 0.3, 0.2, 0.06, 1, 1, 1, 0.1, 0, 0.5}}},
        {Tr::tr("Jungle"), {{0.42, 0.8, 0.34, 0.34, 0.16, 0.24, 1, 1, 1, 0, 0.1, 0.48}}},
        {Tr::tr("Neon"), {{0.62, 0.5, 0.92, 0.38, 0.42, 0.08, 1, 1, 1, 0, 0.5, 0.5}}},
        {Tr::tr("Candy"), {{0.86, 0.7, 0.8, 0.14, 0.24, 0.2, 1, 2, 1, 0, 0.3, 0.6}}},
        {Tr::tr("Steel"), {{0.62, 0.66, 0.74, 0.24, 0.24, 0.24, 2, 2, 2, 0, 0, 0}}},
    };
}

QIcon pictureOf(const CosinePalette &preset, QSize size)
{
    QPixmap picture(size * 2); // sharp on a fine screen too
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    draw::box(painter, picture.rect(), 2 * metrics::corner, gradientOf(preset, picture.width()));
    painter.end();
    QIcon both(picture);
    both.addPixmap(picture, QIcon::Selected); // or Qt would tint it
    return both;
}

/// A list, since a menu's own entries have room only for small square icons.
void fillWithPresets(QMenu &menu, PropertyLink link)
{
    QListWidget *list = listWidget(Tr::tr("Presets"));
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({scaledWithText(*list, 112), scaledWithText(*list, 18)});
    list->setMouseTracking(true);
    const int rowHeight = scaledWithText(*list, metrics::row + 2);
    for (const auto &[name, preset] : cosinePresets()) {
        auto *item = new QListWidgetItem(pictureOf(preset, list->iconSize()), name, list);
        item->setSizeHint({0, rowHeight});
    }
    list->setFixedSize(scaledWithText(*list, 220), rowHeight * list->count());
    list->setCurrentRow(0);
    keepEnter(*list);
    const auto take = [&menu, link](const QModelIndex &row) {
        menu.close();
        link.replace(cosinePresets()[row.row()].second);
    };
    QObject::connect(list, &QListWidget::clicked, &menu, take);
    QObject::connect(list, &QListWidget::activated, &menu, take);
    QObject::connect(list, &QListWidget::entered, list, &QListWidget::setCurrentIndex);
    auto *holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(list);
    menu.addAction(holder);
}

} // namespace

QWidget *makePresetsButton(PropertyLink link)
{
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    button->setText(Tr::tr("Presets"));
    button->setToolTip(Tr::tr("Choose a ready-made palette"));
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu, link] {
        if (menu->isEmpty())
            fillWithPresets(*menu, link);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        focusFirstControl(*menu);
    });
    return button;
}

} // namespace tw
