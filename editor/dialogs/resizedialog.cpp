#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"
#include "model/edit/reshape.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QRadioButton>

namespace tw {
namespace {

QLayout *makeAnchors(QButtonGroup &group)
{
    const std::array names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                           Tr::tr("Left"),        Tr::tr("Middle"), Tr::tr("Right"),
                           Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto *grid = new QGridLayout;
    for (int i = 0; i < std::ssize(names); ++i) {
        auto *button = new QRadioButton;
        button->setAccessibleName(names[i]);
        button->setToolTip(names[i]);
        button->setChecked(i == 4);
        group.addButton(button, i);
        grid->addWidget(button, i / 3, i % 3);
    }
    grid->setColumnStretch(3, 1);
    return grid;
}

QString cutOffText(const Level &level, Rect frame)
{
    QStringList lost;
    for (const Entity &entity : entitiesOutside(level, frame))
        lost.append(describe(entity, *level.schema));
    // Walls and floor are expected to go; anything else is worth a word.
    const GridSpec &spec = level.schema->grid();
    std::map<QString, int> tiles;
    level.grid().forEachRun([&](Point start, int length, Cell cell) {
        const TileKind *tile =
            cell == spec.blank || cell == spec.solid ? nullptr : spec.tileOf(cell);
        if (const int outside =
                length - static_cast<int>(Rect{start, {length, 1}}.intersected(frame).size.area());
            tile && outside > 0)
            tiles[tile->name] += outside;
    });
    for (const auto &[name, count] : tiles)
        lost.append(Tr::tr("%1 × %2").arg(count).arg(name));
    return lost.isEmpty() ? QString() : Tr::tr("This cuts off: %1.").arg(lost.join("; "));
}

} // namespace

std::optional<Resizing> askForResize(QWidget *parent, const Scene &scene)
{
    const Level &level = scene.level;
    const GridSpec &spec = level.schema->grid();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Resize"));
    QSpinBox *width = spinBox(Tr::tr("Width"), 1, limits::cellsPerSide);
    QSpinBox *height = spinBox(Tr::tr("Height"), 1, limits::cellsPerSide);
    width->setValue(level.size().width);
    height->setValue(level.size().height);
    QButtonGroup anchors;
    QComboBox *fill = comboBox(Tr::tr("New cells"),
                               {spec.tileOf(spec.blank)->name, spec.tileOf(spec.solid)->name});
    QLabel *warning = headingLabel({});
    warning->setWordWrap(true);
    warning->setMinimumHeight(2 * warning->fontMetrics().lineSpacing());
    warning->setAccessibleName(Tr::tr("What would be cut off"));

    const auto frame = [&] {
        return resizeFrame(level.size(), {width->value(), height->value()},
                           {anchors.checkedId() % 3, anchors.checkedId() / 3});
    };
    const QImage picture = renderThumbnail(scene, GridIndex::Main, {480, 480});
    auto *preview = new PictureBox(Tr::tr("Preview"), [&](QPainter &painter, QSize size) {
        const QRectF old = draw::areaOf(level.grid().bounds());
        const QRectF both = old.united(draw::areaOf(frame()));
        const double aspect = cellAspectOf(*level.schema);
        const double scale = std::min((size.width() - 6) / both.width(),
                                      (size.height() - 6) / (both.height() * aspect));
        painter.translate(size.width() / 2.0, size.height() / 2.0);
        painter.scale(scale, scale * aspect);
        painter.translate(-both.center());
        painter.drawImage(old, picture);
        painter.setPen(draw::hairPen(dialog.palette().highlight().color(), 3));
        painter.drawRect(draw::areaOf(frame()));
    });
    preview->setMinimumSize(240, 180);
    const auto follow = [&] {
        warning->setText(cutOffText(level, frame()));
        preview->update();
    };

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Width"), width);
    form->addRow(Tr::tr("&Height"), height);
    form->addRow(Tr::tr("Anchor"), makeAnchors(anchors));
    form->addRow(Tr::tr("&New cells"), fill);
    auto *grid = new QGridLayout(&dialog);
    grid->addLayout(form, 0, 0);
    grid->addWidget(preview, 0, 1);
    grid->addWidget(warning, 1, 0, 1, 2);
    grid->addWidget(dialogButtons(dialog, Tr::tr("Resize")), 2, 0, 1, 2);
    QObject::connect(width, &QSpinBox::valueChanged, &dialog, follow);
    QObject::connect(height, &QSpinBox::valueChanged, &dialog, follow);
    QObject::connect(&anchors, &QButtonGroup::idToggled, &dialog, follow);
    width->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return Resizing{frame(), fill->currentIndex() == 0 ? spec.blank : spec.solid};
}

} // namespace tw
