// Times described games beside the built-in Snake++. It needs the levels that editor_benchmark
// leaves in the folder named by its argument, and leaves collections there for the timing of a
// start.

#include "editor/document/bankdocument.h"
#include "io/disk/writer.h"
#include "io/files/bankfiles.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

namespace {

using namespace tw;

constexpr const char *pictureGame = R"(id = "described"
files = { cells = "pixels", levels = "level.png" }
checks = { closed = true, reachable = ["end"] }
tiles = [
    { id = "floor", value = "000000", role = "floor" },
    { id = "wall", value = "ffffff", role = "solid" },
    { id = "start", value = "00ff??", role = "start", count = 1 },
    { id = "end", value = "ff0000", role = "exit", count = { min = 1 } },
    { id = "apple", value = "007f00", role = "pickup" },
    { id = "faster", value = "ff7f00", role = "pickup" },
])";

/// Its floor has the colour by which start_benchmark knows a level.
constexpr const char *textGame = R"(id = "rooms"
files = { cells = "characters", levels = "*.txt", collection = true }
checks = { closed = true }
tiles = [
    { id = "floor", value = ".", role = "floor", colour = "05060a" },
    { id = "wall", value = "#", role = "solid" },
    { id = "start", value = "@", role = "start", count = 1 },
])";

void openAndCheck(const QString &path)
{
    BankDocument(*openBank(path)).check();
}

QString writeCollection(const QString &folder, int count)
{
    QByteArray text;
    for (int i = 1; i <= count; ++i)
        text += "; " + QByteArray::number(i) + "\n############\n#@.........#\n"
                + QByteArray("#..........#\n").repeated(8) + "############\n\n";
    const QString path = QString("%1/rooms%2.txt").arg(folder).arg(count);
    std::ignore = writeFile(path, text);
    return path;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1, ".");
    std::ignore = writeFile(folder + "/picture/tilewright.toml", pictureGame);
    QFile::copy(folder + "/level4096/level.png", folder + "/picture/level.png");
    const auto [builtIn, described] = medians([&] { openAndCheck(folder + "/level4096"); },
                                              [&] { openAndCheck(folder + "/picture"); });
    std::printf("%-34s %7.0f ms, as Snake++ %.0f ms, x %.2f\n", "described 4096 x 4096", described,
                builtIn, described / builtIn);

    std::ignore = writeFile(folder + "/collections/tilewright.toml", textGame);
    const QString thousand = writeCollection(folder + "/collections", 1000);
    const QString most = writeCollection(folder + "/collections", 10'000);
    const auto [fewer, more] =
        medians([&] { openAndCheck(thousand); }, [&] { openAndCheck(most); });
    std::printf("%-34s %7.0f ms, 1,000 levels %.0f ms, x %.1f\n", "check 10,000 levels in one file",
                more, fewer, more / fewer);
}
