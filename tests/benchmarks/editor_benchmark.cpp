#include "editor/art/pictures.h"
#include "editor/files/recoveryfiles.h"
#include "editor/widgets/theme.h"
#include "editor/window/mainwindow.h"
#include "model/games/jcrawl/game.h"
#include "model/games/snakepp/game.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/entities.h"
#include "tests/support/lakes.h"
#include "tests/support/painted.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPushButton>
#include <QRandomGenerator>
#include <QThread>

#include <cstdio>

#include <malloc.h>
#include <png.h>

// Times the editor's own work on large levels. It leaves those in the folder named by its argument.

namespace {

using namespace tw;
using snakepp::cellFor;
using snakepp::Tile;

/// The longest that an event would have waited during `work` and the drawing that follows it.
template<typename Work>
long long longestPause(Work work)
{
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout,
                     [&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(1);
    sinceTick.start();
    work();
    for (const QDeadlineTimer rest(300); !rest.hasExpired();)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return longest;
}

/// Walls of every length in both directions, a quarter of the cells in all, and some pick-ups.
Level busyLevel(int side)
{
    QRandomGenerator random(1);
    Level level = snakepp::game().defaultLevel(Size{side, side});
    for (int i = 0; i < side * side / 40; ++i) {
        const Point at{random.bounded(side), random.bounded(side)};
        const Point end = at + offset(allDirections[random.bounded(4)]) * random.bounded(24);
        paint(level, GridIndex::Main, CellSet(Rect::spanning(at, end)), cellFor(Tile::Wall));
        if (i % 16 == 0)
            level.grid().set(at, cellFor(i % 32 == 0 ? Tile::Apple : Tile::SpeedUp));
    }
    snakepp::game().complete(level);
    return level;
}

Level spiralLevel(int side)
{
    Level level = snakepp::game().emptyLevel(Size{side, side});
    Point at{0, 1};
    Direction heading = Direction::Right;
    for (int leg = 0, length = side - 2; length > 0; ++leg, heading = turnedRight(heading)) {
        const Point end = at + offset(heading) * length;
        paint(level, GridIndex::Main, CellSet(Rect::spanning(std::exchange(at, end), end)),
              cellFor(Tile::Wall));
        length -= 1;
    }
    return level;
}

void write(const Bank &bank, const QString &path)
{
    std::ignore = prepareExport(bank, **chooseFormat(bank, path), path, tilesetPainter())->commit();
}

void timeFill(const char *name, const Level &level)
{
    BankDocument document(Bank::of(level));
    const double fill = milliseconds([&] {
        Level next = level;
        paint(next, GridIndex::Main, connectedCells(level.grid(), {0, 0}), cellFor(Tile::Apple));
        document.editLevel("fill", next);
    });
    std::printf("%-34s %7.0f ms, undo %.0f ms\n", name, fill,
                milliseconds([&] { document.undoStack().undo(); }));
}

void timeOpening(const QString &folder)
{
    const auto decode = [&] {
        png_image image{.version = PNG_IMAGE_VERSION};
        png_image_begin_read_from_file(&image, qPrintable(folder + "/level.png"));
        const auto pixels = std::make_unique_for_overwrite<png_byte[]>(PNG_IMAGE_SIZE(image));
        png_image_finish_read(&image, nullptr, pixels.get(), 0, nullptr);
    };
    const auto [bare, ours] = medians(decode, [&] { BankDocument(*openBank(folder)).check(); });
    std::printf("%-34s %7.0f ms, libpng alone %.0f ms, x %.2f\n", "open and check 4096 x 4096",
                ours, bare, ours / bare);
}

double megabytesInUse()
{
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

void timeHistory(const Level &level)
{

    QRandomGenerator random(2);
    BankDocument document(Bank::of(level));
    for (int i = 0; i < 10'000; ++i) {
        const Point from{random.bounded(4096), random.bounded(4096)};
        Level next = *document.level();
        paint(next, GridIndex::Main,
              thickened(line(from, from + Point{random.bounded(-60, 60), random.bounded(-60, 60)}),
                        3),
              cellFor(Tile::Wall));
        document.editLevel("stroke", next);
    }
    const double with = megabytesInUse();
    document.undoStack().clear();
    std::printf("%-34s %7.1f MB\n", "history of 10,000 strokes", with - megabytesInUse());
}

void sendMouse(QWidget &widget, QEvent::Type type, QPoint at, Qt::MouseButton button)
{
    QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button, button, {});
    QApplication::sendEvent(&widget, &event);
}

/// A game with a background, and two layers of edge pieces and overhanging, translucent sprites.
void writeDrawnGame(const QString &folder)
{
    constexpr int side = 1024;
    QRandomGenerator random(4);
    QByteArray level;
    QByteArray description = R"(format = 1
        id = "drawn"
        cell_size = 16
        sheet = { file = "sheet.png", size = 16 }
        background = { picture = ["sheet.png", { file = "veil.png", repeat = "both" }] }
        files = { cells = "characters", levels = "{n}.txt" }
    )";
    for (const QByteArray layer : {"low", "high"}) {
        description += "[[layers]]\nid = '" + layer + "'\nheading = '" + layer + R"('
            tiles = [{ id = "air", value = ".", role = "floor" },
                     { id = "wall", value = "#", role = "solid", picture = { edges = 47 } },
                     { id = "tree", value = "T", picture = { file = "veil.png", anchor = "bottom" } }]
        )";
        level += layer + '\n';
        for (int i = 1; i <= side * side; ++i)
            level +=
                "...............####T"[random.bounded(20)] + QByteArray(i % side == 0 ? "\n" : "");
    }
    std::ignore =
        commitChanges(folder, {{"tilewright.toml", Blob(description)},
                               {"1.txt", Blob(level)},
                               {"sheet.png", Blob(test::pngOf(test::speckled({128, 96})))},
                               {"veil.png", Blob(test::pngOf(test::speckled({40, 48}, 130)))}});
}

void writeLakes(const QString &folder)
{
    using namespace test::lakes;
    constexpr Size size{1024, 1024};
    std::ignore =
        commitChanges(folder, {{"tilewright.toml", Blob(description(water))},
                               {"level1.csv", Blob(textOf(drawn(size, anyShape(size, 1), 5)))}});
}

/// A frame is one input event and all that the window does until it is idle again.
void timeFrames(const char *name, const QString &folder)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    window.context().files.open(folder);
    Canvas &canvas = window.context().canvas;
    for (const Terrain &terrain : window.context().workspace.gridSpec().terrains)
        window.context().workspace.changeTools([&](Toolbox &tools) { tools.terrain = terrain.id; });
    std::vector<double> frames;
    const auto frame = [&](const auto &input) {
        frames.push_back(milliseconds([&] {
            input();
            QApplication::processEvents();
        }));
        QThread::msleep(static_cast<unsigned long>(std::max(0.0, 16 - frames.back())));
    };
    QApplication::processEvents();
    // From the whole level down to the closest view, and out again.
    constexpr int roundsEachWay = 12;
    for (int round = 0; round < 2 * roundsEachWay; ++round) {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton}) {
            const auto place = [round](int i) {
                const int along = round % 2 == 0 ? i : 40 - i;
                return QPoint(260 + 5 * along, 100 + 5 * round + 3 * along);
            };
            frame([&] { sendMouse(canvas, QEvent::MouseButtonPress, place(0), button); });
            for (int i = 1; i < 40; ++i)
                frame([&] { sendMouse(canvas, QEvent::MouseMove, place(i), button); });
            frame([&] { sendMouse(canvas, QEvent::MouseButtonRelease, place(40), button); });
        }
        for (int i = 0; i < 12; ++i)
            frame([&] { canvas.zoomBy(round < roundsEachWay ? 1.05 : 1 / 1.05); });
    }
    window.autosave().discard();
    std::ranges::sort(frames);
    std::printf("%-34s %7.1f ms median, 99 %% within %.1f ms, slowest %.1f ms, of %zu\n", name,
                frames[frames.size() / 2], frames[frames.size() * 99 / 100], frames.back(),
                frames.size());
}

void sendKey(QWidget &widget, Qt::Key key)
{
    QKeyEvent event(QEvent::KeyPress, key, {});
    QApplication::sendEvent(&widget, &event);
}

/// The commands that work on all of a level at once, and the longest that each holds the window
/// without showing progress.
void timeCommands(const QString &folder)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    Canvas &canvas = window.context().canvas;
    const auto report = [](const char *name, const std::function<void()> &work) {
        std::printf("%-34s %7lld ms\n", name, longestPause(work));
    };
    const auto commands = [&](std::initializer_list<const char *> ids) {
        for (const char *id : ids)
            report(id, [&] { window.context().actions[id]->trigger(); });
    };
    const auto drag = [&](QPoint by) {
        sendMouse(canvas, QEvent::MouseButtonPress, canvas.rect().center(), Qt::LeftButton);
        QApplication::processEvents();
        sendMouse(canvas, QEvent::MouseMove, canvas.rect().center() + by, Qt::LeftButton);
        QApplication::processEvents();
        sendMouse(canvas, QEvent::MouseButtonRelease, canvas.rect().center() + by, Qt::LeftButton);
    };
    report("open", [&] { window.context().files.open(folder); });
    commands({"bank.next", "level.flip-h", "level.rotate-right", "level.deleteColumns",
              "level.insertColumns", "level.deleteRows", "edit.undo", "edit.redo", "tool.fill"});
    report("fill", [&] { drag({}); });
    commands({"edit.undo", "edit.selectAll", "edit.delete", "edit.fillSelection", "edit.undo",
              "edit.undo", "edit.selectNone", "tool.select-same"});
    report("select same", [&] { drag({}); });
    commands({"edit.invert", "edit.selectAll", "level.flip-v", "tool.select"});
    report("drag the selection", [&] { drag({9, 9}); });
    const double before = megabytesInUse();
    report("60 nudges", [&] {
        for (int i = 0; i < 60; ++i) {
            sendKey(canvas, Qt::Key_Right);
            QApplication::processEvents();
        }
    });
    std::printf("%-34s %7.0f MB\n", "and the memory that they add", megabytesInUse() - before);
    commands({"edit.copy", "edit.delete", "edit.paste", "edit.fillSelection", "edit.undo",
              "bank.copy", "bank.paste", "edit.fixAll", "test.play", "bank.next", "test.play",
              "bank.delete", "edit.undo", "bank.previous", "edit.undo", "file.save",
              "level.flip-h"});
    const QString kept = folder + "-recovery";
    std::ignore = writeRecovery(kept, recoveryPlanner(*window.context().workspace.document())());
    window.autosave().discard();
    QDir().mkpath(Autosave::home());
    QDir().rename(kept, Autosave::home() + "/kept");
    QTimer::singleShot(0, &window, [] {
        static_cast<QMessageBox *>(QApplication::activeModalWidget())->defaultButton()->click();
    });
    report("recovery", [&] { window.offerRecovery(); });
    window.autosave().discard();
}

/// Inputs on which `check --fix` has much to do, for scripts/benchmark.
void writeFaultyInputs(const QString &folder)
{
    QRandomGenerator random(3);
    Level blotchy = snakepp::game().defaultLevel(Size{1296, 1296});
    CellSet(Rect{{8, 8}, {1280, 1280}}).forEach([&](Point p) {
        blotchy.grid().set(p, Cell{random.generate() & 0x070707U});
    });
    write(Bank::of(blotchy), folder + "/colours");
    Level room = jcrawl::game().defaultLevel({});
    room.entities.push_back({"orc", {0, 0}});
    Bank rooms;
    for (int number = 1; number <= 999; ++number)
        rooms.put(Slot{number}, LevelRef(room));
    write(rooms, folder + "/rooms");
    while (room.entities.size() < 1000)
        room.entities.push_back(
            test::goblinAt({random.bounded(16), random.bounded(12)}, {random.bounded(16), 3}));
    write(Bank::of(room), folder + "/entities.txt");
    std::ignore = commitChanges(
        folder + "/keywords",
        {{"Normal.txt",
          Blob("Doors\nRGB: 1, 2, 3\n" + QByteArray("Bakground\nRGB: 1, 2, 3\n").repeated(2000))}});
}

void timeCampaigns(const QString &folder)
{
    const LevelRef level(busyLevel(80));
    const auto opening = [&](int count) {
        Bank bank;
        for (int number = 1; number <= count; ++number)
            bank.put(Slot{number}, level);
        const QString path = folder + "/campaign" + QString::number(count);
        write(bank, path);
        return [path] { BankDocument(*openBank(path)).level(); };
    };
    const auto [hundred, most] = medians(opening(100), opening(999));
    std::printf("%-34s %7.0f ms, 100 levels %.1f ms, x %.1f\n", "open a campaign of 999", most,
                hundred, most / hundred);
}

void timeCampaignWindow(const QString &path)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    QApplication::processEvents();
    std::printf("%-34s %7lld ms\n", "its window's longest pause", longestPause([&] {
                    window.context().files.open(path);
                    while (!window.context().checker.isCurrent())
                        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    initialiseTheme();
    const QString folder = QCoreApplication::arguments().value(1, ".");
    const Level large = busyLevel(4096);
    write(Bank::of(large), folder + "/level4096");
    for (const Level &level : {busyLevel(100), busyLevel(1024), large})
        write(Bank::of(level), QString("%1/level%2.tmx").arg(folder).arg(level.size().width));

    for (int number = 1; number <= 10; ++number) {
        const QString copy = QString("%1/ten4096/level%2/").arg(folder).arg(number);
        QDir().mkpath(copy);
        for (const QString name : {"level.png", "data.txt"})
            QFile::copy(folder + "/level4096/" + name, copy + name);
    }
    writeFaultyInputs(folder);
    timeFill("fill a 1024 x 1024 spiral", spiralLevel(1024));
    timeFill("fill a blank 4096 x 4096", snakepp::game().emptyLevel(Size{4096, 4096}));
    timeOpening(folder + "/level4096");
    timeFrames("frames: paint, pan, zoom", folder + "/level4096");
    writeDrawnGame(folder + "/drawn");
    timeFrames("the same with a game's own art", folder + "/drawn");
    writeLakes(folder + "/lakes");
    timeFrames("the same with a terrain brush", folder + "/lakes");
    timeCommands(folder + "/ten4096");
    timeHistory(large);
    timeCampaigns(folder);
    timeCampaignWindow(folder + "/campaign999");
}
