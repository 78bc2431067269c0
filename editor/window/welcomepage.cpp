#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/files/samples.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QCommandLinkButton>
#include <QDir>
#include <QGridLayout>
#include <QTimer>
#include <QWindow>

namespace tw {
namespace {

constexpr QSize samplePicture(130, 82);

QIcon sampleIcon(const Sample &sample, QSize pixels)
{
    QImage card(pixels, QImage::Format_ARGB32_Premultiplied);
    card.fill(Qt::transparent);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    draw::box(painter, card.rect(), pixels.height() / 16.0, QColor(0x10131a));
    const Result<Bank> bank = sample.paths.size() == 1 ? readSample(sample) : Bank();
    const LevelRef *first = bank ? bank->find(Slot::First) : nullptr;
    const QSize room = pixels.shrunkBy(QMargins() + pixels.height() / 20);
    const QImage picture = first && first->get() ? levelPicture({*first->get(), Look()}, room)
                                                 : icon("tilewright").pixmap(room, 1.0).toImage();
    painter.drawImage(card.rect().center() - picture.rect().center(), picture);
    painter.end();
    QIcon made(QPixmap::fromImage(card));
    made.addPixmap(QPixmap::fromImage(card), QIcon::Selected); // or Qt would tint it
    return made;
}

/// Keeps the second click of a double click from whatever takes the page's place under the pointer.
void ignoreSecondClick(const QWidget &clicked)
{
    QWindow *window = clicked.window()->windowHandle();
    auto *guard = new EventFilter(window, window, [](QObject *, QEvent &event) {
        return event.type() == QEvent::MouseButtonPress
               || event.type() == QEvent::MouseButtonDblClick;
    });
    QTimer::singleShot(QApplication::doubleClickInterval(), guard, &QObject::deleteLater);
}

QListWidget *makeChoiceList(const QString &name, const std::function<void(int)> &choose)
{
    QListWidget *list = listWidget(name);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setBackgroundRole(QPalette::Window);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    // A click or Enter.
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        QObject::connect(
            list, signal, list,
            [list, choose] {
                if (!list->isVisible())
                    return;
                choose(list->currentRow());
                ignoreSecondClick(*list);
            },
            Qt::QueuedConnection);
    }
    return list;
}

QLayout *makeJobs(const WindowContext &context)
{
    auto *jobs = new QGridLayout;
    jobs->setSpacing(metrics::margin);
    const auto add = [&](const QString &iconName, const QString &title, const QString &help,
                         const std::function<void()> &run) {
        auto *button = new QCommandLinkButton(title, help);
        button->setIcon(icon(iconName));
        button->setIconSize(iconSizeFor(*button, 26));
        button->setAccessibleName(title);
        button->setFixedHeight(scaledWithText(*button, 62));
        QObject::connect(button, &QPushButton::clicked, button, [button, run] {
            run();
            ignoreSecondClick(*button);
        });
        jobs->addWidget(button, jobs->count() / 2, jobs->count() % 2);
    };
    FileFlow &files = context.files;
    add("new", Tr::tr("Make a new level"), Tr::tr("Choose a game, and start from an empty level."),
        [&context] { context.actions["file.new"]->trigger(); });
    add("open", Tr::tr("Open my game's levels"),
        Tr::tr("Choose the game's folder, or the folder that holds its levels."),
        [&files] { files.chooseFolder(); });
    add("describe", Tr::tr("Describe my own game"),
        Tr::tr("Tilewright looks at your level files and learns to edit them."),
        [&files] { files.chooseFolderToDescribe(); });
    add("swap", Tr::tr("Convert levels"),
        Tr::tr(
            "Turn a level, a Tiled map or a picture into another game's or another kind of file."),
        [&files] { files.chooseAndConvert(); });
    return jobs;
}

QWidget *makeSamples(const WindowContext &context)
{
    QListWidget *list = makeChoiceList(
        Tr::tr("Samples"), [&context](int row) { context.files.openSample(samples()[row]); });
    const QSize picture(scaledWithText(*list, samplePicture.width()),
                        scaledWithText(*list, samplePicture.height()));
    const QSize cell =
        picture + QSize(metrics::margin, 2 * list->fontMetrics().height() + 3 * metrics::gap);
    list->setObjectName("samples");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setWrapping(false);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setIconSize(picture);
    list->setGridSize(cell);
    list->setFixedHeight(cell.height() + 2);
    for (const Sample &sample : samples())
        (new QListWidgetItem(sampleIcon(sample, picture * list->devicePixelRatioF()), sample.name,
                             list))
            ->setSizeHint(cell);
    return list;
}

QWidget *makeRecent(const WindowContext &context)
{
    QListWidget *list = makeChoiceList(
        Tr::tr("Recent"), [&context](int row) { context.files.open(recentPaths().value(row)); });
    list->setSpacing(2);
    QLabel *none = hintLabel(Tr::tr("The levels that you open or save will be listed here."));
    none->setAlignment(Qt::AlignTop);
    QWidget *both = widgetWith(columnLayout({list, none}, noMargins));
    const auto fill = [list, none] {
        list->clear();
        for (const QString &path : recentPaths())
            new QListWidgetItem(
                icon("open"),
                Tr::tr("%1 – %2").arg(recentTitle(path), QDir::toNativeSeparators(path)), list);
        list->setHidden(list->count() == 0);
        none->setHidden(list->count() > 0);
    };
    for (const auto signal : {&Workspace::documentReplaced, &Workspace::stageChanged})
        QObject::connect(&context.workspace, signal, list, fill);
    fill();
    return both;
}

QLayout *makeMasthead(const WindowContext &context)
{
    QLabel *title = headingLabel("Tilewright");
    QFont large = title->font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 2.2);
    title->setFont(large);
    QLabel *logo = plainLabel();
    logo->setPixmap(icon("tilewright").pixmap(iconSizeFor(*logo, 56), logo->devicePixelRatioF()));
    QLabel *motto = hintLabel(Tr::tr("A level editor that knows the games. Drop a level, a "
                                     "campaign or a colour scheme here to open it."));
    QAction *manual = context.actions["help.manual"];
    QPushButton *back = pushButton(Tr::tr("Back to the Level"),
                                   [&context] { context.workspace.setStage(Stage::Level); });
    QLayout *row = rowLayout({logo,
                              {columnLayout({title, motto}, noMargins, 0), 1},
                              back,
                              pushButton(manual->iconText(), [manual] { manual->trigger(); })},
                             noMargins, 3 * metrics::gap);
    back->setParent(context.window); // so that showing it opens no window of its own
    followNowAndOn(context.workspace, back,
                   [back, &context] { back->setVisible(context.workspace.bank() != nullptr); });
    return row;
}

} // namespace

QWidget *makeWelcomePage(const WindowContext &context)
{
    QWidget *sampleList = makeSamples(context);
    QBoxLayout *column = columnLayout({makeMasthead(context)}, noMargins, metrics::margin);
    const auto addPart = [column](const QString &heading, QLayout *part, int stretch) {
        column->addSpacing(2 * metrics::margin);
        column->addWidget(headingLabel(heading));
        column->addLayout(part, stretch);
    };
    addPart(Tr::tr("Start"), makeJobs(context), 0);
    addPart(Tr::tr("Or try a sample. Nothing on your disk changes."), rowLayout({sampleList}), 0);
    addPart(Tr::tr("Recent"), rowLayout({makeRecent(context)}), 1);

    QWidget *middle = widgetWith(column);
    middle->setMaximumSize(scaledWithText(*middle, 834), scaledWithText(*middle, 700));
    QWidget *page = widgetWith(rowLayout({{middle, 1}}, QMargins(24, 32, 24, 8)));
    setFirstControl(*page, sampleList);
    return page;
}

} // namespace tw
