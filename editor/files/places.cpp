#include "editor/files/places.h"

#include "io/disk/disksource.h"
#include "io/formats.h"
#include "model/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace tw {
namespace {

constexpr QLatin1StringView recentSetting("files/recent");

} // namespace

QStringList recentPaths()
{
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberPath(const QString &path)
{
    constexpr qsizetype mostKept = 10;
    QStringList paths = QStringList{path} + QSettings().value(recentSetting).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(recentSetting, paths.mid(0, mostKept));
}

QString lastFolder()
{
    const QStringList recent = recentPaths();
    return recent.isEmpty() ? QDir::currentPath() : folderOf(recent.first());
}

QString proposedPath(const QString &name)
{
    QString path = joinPath(lastFolder(), QFileInfo(name).completeBaseName());
    // Not "level2 2": beside a game's levels, such a name would crash it.
    while (QFileInfo(path).isDir())
        path = joinPath(folderOf(path), Tr::tr("Copy of %1").arg(fileNameOf(path)));
    return path;
}

bool isOneOfSeveral(const Opened &opened)
{
    const FormatInfo &own = opened.format->info();
    const QString path = opened.location.path();
    const auto holdsSeveral = [&](const Format *format) {
        const FormatInfo &info = format->info();
        return info.game == own.game && info.isCampaign()
               && format->locate(DiskSource(), folderOf(path));
    };
    static const QRegularExpression digit("[0-9]");
    const auto unnumbered = [](QString name) { return name.remove(digit); };
    return own.game && own.capacity == 1 && std::ranges::any_of(allFormats(), holdsSeveral)
           && std::ranges::count(DiskSource().list(folderOf(path)), unnumbered(fileNameOf(path)),
                                 unnumbered)
                  > 1;
}

std::vector<Sample> samples()
{
    const QStringList sets{":/samples/snakepp", ":/samples/jcrawl", ":/samples/defektris.dlv",
                           ":/samples/adders.dlv"};
    return {
        {"snakepp", Tr::tr("Snake++ Campaign"), {sets[0]}},
        {"jcrawl", Tr::tr("JCrawl Rooms"), {sets[1]}},
        {"defektris", Tr::tr("Defektris Levels"), {sets[2]}},
        {"adders", Tr::tr("Snakes & Adders Levels"), {sets[3]}},
        {"mixed", Tr::tr("A Bank of All Four Games"), sets},
    };
}

Result<Bank> readSample(const Sample &sample)
{
    const auto share = static_cast<std::size_t>(slotsPerPage / sample.paths.size());
    Bank mixed;
    for (const QString &path : sample.paths) {
        const Result<Opened> opened = readBank(DiskSource(), path);
        if (!opened)
            return opened.error();
        const Bank &bank = opened->loaded.bank;
        if (sample.paths.size() == 1)
            return bank;
        const std::vector<Slot> filled = bank.filledSlots();
        for (const Slot slot : std::span(filled).first(std::min(share, filled.size())))
            mixed.put(mixed.firstEmptySlot(), *bank.find(slot));
    }
    return mixed;
}

} // namespace tw
