#include "tests/editor/window/fitting.h"

#include "editor/files/samples.h"
#include "editor/tools/toolspecs.h"
#include "editor/widgets/elidedlabel.h"
#include "tests/editor/fixture.h"
#include "tests/support/keep.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QStyleOption>
#include <QTabBar>

namespace tw::test {
namespace {

/// A control's own words; nothing if it shows none.
QString wordsOf(const QWidget &widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(&widget))
        return label->text();
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
        return button->text();
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return box->currentText();
    if (const auto *field = qobject_cast<const QLineEdit *>(&widget))
        return field->text().isEmpty() ? field->placeholderText() : field->text();
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget))
        return tabs->tabText(0);
    return {};
}

bool hasRoomForWords(const QWidget &widget)
{
    const int needed = widget.fontMetrics().horizontalAdvance(wordsOf(widget));
    if (widget.height() < widget.fontMetrics().height())
        return false;
    if (const auto *label = dynamic_cast<const ElidedLabel *>(&widget))
        return label->text().startsWith(label->shownText());
    if (const auto *label = qobject_cast<const QLabel *>(&widget); label && label->wordWrap())
        return label->heightForWidth(label->width()) <= label->height();
    if (qobject_cast<const QComboBox *>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(&widget);
        return needed <= widget.style()
                             ->subControlRect(QStyle::CC_ComboBox, &option,
                                              QStyle::SC_ComboBoxEditField, &widget)
                             .width();
    }
    if (qobject_cast<const QLineEdit *>(&widget))
        return needed + 4 <= widget.width();
    return widget.sizeHint().width() <= widget.width() || widget.inherits("QCommandLinkButton");
}

bool liesInScrollArea(const QWidget &widget)
{
    return widget.parentWidget()
           && (widget.inherits("QScrollArea") || liesInScrollArea(*widget.parentWidget()));
}

/// What is left of it by the edges of all that it lies in.
QRect uncutPartOf(const QWidget &widget)
{
    const QRect whole(widget.mapTo(widget.window(), QPoint()), widget.size());
    return widget.isWindow() ? whole : whole & uncutPartOf(*widget.parentWidget());
}

QStringList misfitsIn(const QWidget &window)
{
    QTest::qWait(10); // for the layouts
    QStringList faults;
    std::vector<std::pair<QRect, QString>> placed;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const QString words = wordsOf(*widget);
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget);
            button && !button->icon().isNull() && button->icon().pixmap(16).isNull())
            faults.append("no picture: " + words);
        if (!widget->isVisible() || widget->window() != &window || words.isEmpty())
            continue;
        const QRect part = uncutPartOf(*widget);
        const bool isScrolledAway = liesInScrollArea(*widget) && part.height() < widget->height();
        if (!hasRoomForWords(*widget) || (part.size() != widget->size() && !isScrolledAway))
            faults.append(QString("clipped at %1 of %2: %3")
                              .arg(part.width())
                              .arg(widget->sizeHint().width())
                              .arg(words));
        if (widget->parentWidget()->objectName() == u"hint") // it is meant to lie on top
            continue;
        for (const auto &[area, other] : placed) {
            if (area.intersects(part))
                faults.append(QString("\"%1\" overlaps \"%2\"").arg(words, other));
        }
        placed.emplace_back(part, words);
    }
    return faults;
}

QStringList hiddenColoursIn(const Editor &editor)
{
    QStringList faults;
    for (const char *id : {"tiles", "palette"}) {
        for (const QSlider *slider :
             editor.window.findChild<QDockWidget *>(id)->findChildren<QSlider *>()) {
            if (slider->isVisible() && uncutPartOf(*slider).size() != slider->size())
                faults.append("out of sight: " + slider->accessibleName());
        }
    }
    const auto *tiles = editor.window.findChild<QListWidget *>("tileList");
    for (int row = 0; row < tiles->count(); ++row) {
        const QListWidgetItem *item = tiles->item(row);
        if (tiles->fontMetrics().horizontalAdvance(item->text()) + tiles->iconSize().width() + 10
            > tiles->visualItemRect(item).width())
            faults.append("clipped: " + item->text());
    }
    return faults;
}

int shownSlidersIn(const Editor &editor, const char *id)
{
    return static_cast<int>(
        std::ranges::count_if(editor.window.findChild<QDockWidget *>(id)->findChildren<QSlider *>(),
                              &QWidget::isVisible));
}

/// With each tool and each tile in hand, and with each kind of thing selected.
QStringList misfitsWhileEditing(Editor &editor)
{
    QStringList faults;
    const auto look = [&] { faults += misfitsIn(editor.window) + hiddenColoursIn(editor); };
    for (const ToolSpec &spec : toolSpecs()) {
        editor.context.actions["tool." + spec.id]->trigger();
        look();
    }
    for (const TileKind &tile : editor.workspace.gridSpec().tiles) {
        editor.workspace.changeTools([&](Toolbox &tools) { tools.take(tile.cell); });
        editor.click({2, 2});
        editor.command("tool.select");
        editor.click({2, 2});
        std::ignore = editor.problemCodes();
        look();
        editor.workspace.bank()->setSelection({});
    }
    if (editor.workspace.gridSpec().coding == CellCoding::Pixel) {
        editor.workspace.changeTools([](Toolbox &tools) { tools.take(Cell{0x7e01f0}); });
        look();
    }
    for (std::size_t i = 0; i < editor.level().entities.size(); ++i) {
        editor.workspace.bank()->setSelection({{}, {i}});
        look();
    }
    return faults;
}

QStringList misfitsInResults(Editor &editor)
{
    QStringList faults;
    editor.keys("Alt+9");
    auto *tabs = editor.window.findChild<QDockWidget *>("results")->findChild<QTabBar *>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->isTabVisible(tab))
            tabs->setCurrentIndex(tab);
        faults += misfitsIn(editor.window);
    }
    return faults;
}

} // namespace

void addGamesToFit()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<int>("pickerSliders");
    QTest::addColumn<int>("paletteSliders");
    QTest::newRow("snakepp") << "snakepp" << 3 << 12;
    QTest::newRow("jcrawl") << "jcrawl" << 0 << 0;
    QTest::newRow("defektris") << "defektris" << 0 << 3;
    QTest::newRow("adders") << "adders" << 0 << 0;
    QTest::newRow("sokoban") << "sokoban" << 0 << 0;
    QTest::newRow("described") << "" << 0 << 0;
}

void checkFitting()
{
    QFETCH(QString, game);
    QFETCH(int, pickerSliders);
    QFETCH(int, paletteSliders);
    const QTemporaryDir folder;
    putTree(folder.path(), keepFiles());
    Editor editor;
    const std::vector<Sample> all = samples();
    QVERIFY(game.isEmpty()
                ? editor.context.files.open(folder.path())
                : editor.context.files.openSample(*std::ranges::find(all, game, &Sample::id)));
    std::ignore = editor.problemCodes();
    QStringList faults = misfitsIn(editor.window);
    const QSize canvas = editor.canvas.size();
    QVERIFY2(2 * canvas.width() * canvas.height() >= 1280 * 720,
             qPrintable(QString("%1 x %2").arg(canvas.width()).arg(canvas.height())));
    QCOMPARE(shownSlidersIn(editor, "tiles"), pickerSliders);
    QCOMPARE(shownSlidersIn(editor, "palette"), paletteSliders);

    if (editor.level().game->isPlayable()) {
        editor.keys("F5");
        faults += misfitsIn(editor.window);
        editor.keys("F5");
    }
    faults += misfitsWhileEditing(editor);
    QCOMPARE(editor.canvas.size(), canvas);
    faults += misfitsInResults(editor);
    QCOMPARE(editor.window.size(), QSize(1280, 720));
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void checkOtherPagesFit()
{
    Editor editor;
    QStringList faults = misfitsIn(editor.window);
    const auto *list = editor.window.findChild<QListWidget *>("samples");
    QVERIFY(list->viewport()->rect().contains(list->visualItemRect(list->item(list->count() - 1))));
    editor.context.files.openSample(samples().front());
    for (const char *keys : {"Alt+6", "Alt+7", "F3"}) {
        editor.keys(keys);
        faults += misfitsIn(editor.window);
    }
    editor.context.files.open(projectPath("resources/samples/schemes/1"));
    faults += misfitsIn(editor.window);
    QCOMPARE(editor.window.size(), QSize(1280, 720));
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

} // namespace tw::test
