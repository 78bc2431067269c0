#include "editor/art/drawing.h"
#include "editor/palette/paletteeditors.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QWidgetAction>

namespace tw {
namespace {

using Offers = std::vector<std::pair<QString, CosinePalette>>;

Offers cosinePresets(const CosinePalette &)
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

/// Every colour of it goes most of the way to one hue, and keeps some of its variation.
Offers tintsOf(const CosinePalette &present)
{
    constexpr double kept = 0.35;
    const std::vector<std::pair<QString, std::array<double, 3>>> hues{
        {Tr::tr("Red"), {1, 0.05, 0.05}}, {Tr::tr("Orange"), {1, 0.45, 0}},
        {Tr::tr("Yellow"), {1, 0.95, 0}}, {Tr::tr("Green"), {0.05, 1, 0.1}},
        {Tr::tr("Cyan"), {0, 0.95, 1}},   {Tr::tr("Blue"), {0.05, 0.25, 1}},
        {Tr::tr("Violet"), {0.7, 0.1, 1}}};
    const auto asInFile = [](double number) { return std::round(number * 1000) / 1000; };
    Offers tints;
    for (const auto &[name, hue] : hues) {
        CosinePalette tinted = present;
        for (std::size_t i = 0; i < hue.size(); ++i) {
            tinted.numbers[i] = asInFile(std::lerp(hue[i], present.numbers[i], kept));
            tinted.numbers[hue.size() + i] = asInFile(kept * present.numbers[hue.size() + i]);
        }
        tints.emplace_back(name, tinted);
    }
    return tints;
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
void fillWithOffers(QMenu &menu, const QString &title, const Offers &offers, PropertyLink link)
{
    QListWidget *list = listWidget(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({scaledWithText(*list, 112), scaledWithText(*list, 18)});
    list->setMouseTracking(true);
    const int rowHeight = scaledWithText(*list, metrics::row + 2);
    for (const auto &[name, preset] : offers) {
        auto *item = new QListWidgetItem(pictureOf(preset, list->iconSize()), name, list);
        item->setSizeHint({0, rowHeight});
    }
    list->setFixedSize(scaledWithText(*list, 220), rowHeight * list->count());
    list->setCurrentRow(0);
    keepEnter(*list);
    const auto take = [&menu, offers, link](const QModelIndex &row) {
        menu.close();
        link.replace(offers[row.row()].second);
    };
    QObject::connect(list, &QListWidget::clicked, &menu, take);
    QObject::connect(list, &QListWidget::activated, &menu, take);
    QObject::connect(list, &QListWidget::entered, list, &QListWidget::setCurrentIndex);
    auto *holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(list);
    menu.addAction(holder);
}

QWidget *makeOffersButton(const QString &title, const QString &tip,
                          Offers (*offersFor)(const CosinePalette &), PropertyLink link)
{
    auto *button = new QToolButton;
    button->setText(title);
    button->setToolTip(tip);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, [button, offersFor, link] {
        auto *menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillWithOffers(*menu, button->text(), offersFor(link.get<CosinePalette>()), link);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        focusFirstControl(*menu);
    });
    return button;
}

} // namespace

QLayout *makePresetButtons(PropertyLink link)
{
    return rowLayout(
        {makeOffersButton(Tr::tr("Presets"), Tr::tr("Choose a ready-made palette"), cosinePresets,
                          link),
         makeOffersButton(Tr::tr("Tint"), Tr::tr("Move all of its colours towards one"), tintsOf,
                          link)},
        noMargins, 0);
}

} // namespace tw
