// Times levels inside code and lists of things, and the search for them, in the folder named by its
// argument.

#include "io/disk/disksource.h"
#include "io/files/bankfiles.h"
#include "io/formats/described/draft/draft.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>

#include <cstdio>

namespace {

using namespace tw;

void put(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(folderOf(path));
    QFile file(path);
    if (file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

QByteArray things(int count)
{
    QRandomGenerator dice(1);
    QByteArrayList all;
    while (all.size() < count)
        all.append(QString(R"({"type": "%1", "x": %2, "y": %3, "speed": %4})")
                       .arg(dice.bounded(2) == 0 ? "bat" : "owl")
                       .arg(16 * dice.bounded(1000))
                       .arg(16 * dice.bounded(400))
                       .arg(dice.bounded(9))
                       .toUtf8());
    return "{\"things\": [\n  " + all.join(",\n  ") + "\n]}\n";
}

/// Each has about 4 kB.
QByteArray source(int levels)
{
    QRandomGenerator dice(2);
    QByteArray code = "LEVELS = [\n";
    for (int level = 0; level < levels; ++level) {
        code += "  [\n";
        for (int y = 0; y < 30; ++y) {
            code += "    [";
            for (int x = 0; x < 44; ++x)
                code += dice.bounded(4) == 0 ? "1, " : "0, ";
            code += "1],\n";
        }
        code += "  ],\n";
    }
    return code + "]\n";
}

QString describedGame(const QString &folder, const QString &name, const QByteArray &bytes)
{
    put(joinPath(folder, name), bytes);
    put(joinPath(folder, descriptionName),
        described::draftDescription(DiskSource(), {folder})->text.toUtf8());
    return folder;
}

void openEditAndWrite(const QString &folder)
{
    const Result<Opened> opened = openBank(folder);
    Bank bank = opened->loaded.bank;
    Level level = *bank.find(Slot::First)->load();
    if (level.entities.empty())
        level.grid().set({1, 1}, Cell{7});
    else
        level.entities.erase(level.entities.begin());
    bank.put(Slot::First, bank.find(Slot::First)->edited(level));
    if (!opened->format->write(bank, {opened->location.name, true, {}, opened->loaded.files}))
        std::abort();
}

void compare(const char *what, const QString &small, const QString &large)
{
    const auto [few, many] =
        medians([&] { openEditAndWrite(small); }, [&] { openEditAndWrite(large); });
    std::printf("%-34s %7.0f ms, a tenth of it %.0f ms, x %.1f\n", what, many, few, many / few);
}

/// This program's own source, over and over, with a few levels among it.
QString project(const QString &folder, int count)
{
    const FileSet own = *DiskSource().filesUnder(TILEWRIGHT_SOURCE_DIR "/editor");
    for (int done = 0; done < count;) {
        const QString part = QString("%1/part_%2/").arg(folder, QString(1 + done / 100, u'a'));
        for (auto file = own.begin(); file != own.end() && done < count; ++file, ++done)
            put(part + file->first, *file->second.read());
    }
    put(folder + "/game/data.py", source(20));
    return folder;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1, ".") + "/trees";
    compare("edit 100,000 records", describedGame(folder + "/a", "level.json", things(10'000)),
            describedGame(folder + "/b", "level.json", things(100'000)));
    compare("edit 20 MB of source", describedGame(folder + "/c", "levels.py", source(480)),
            describedGame(folder + "/d", "levels.py", source(4800)));
    const auto describing = [](const QString &path) {
        return [path] {
            if (!described::draftDescription(DiskSource(), {path}))
                std::abort();
        };
    };
    const auto [few, many] = medians(describing(project(folder + "/e", 1000)),
                                     describing(project(folder + "/f", 10'000)));
    std::printf("%-34s %7.0f ms, a tenth of it %.0f ms, x %.1f\n", "describe 10,000 files", many,
                few, many / few);
}
