#include "io/disk/journal.h"

#include "io/disk/disksource.h"
#include "model/base/limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr int journalVersion = 1;

QString workFile(const QString &folder, const QString &token, std::size_t step, const char *suffix)
{
    return joinPath(folder, workFilePrefix + token + u'-' + QString::number(step) + suffix);
}

/// A level's folder without its files would crash the game, empty subfolders or not.
void removeIfHollow(const QString &folder, int depth = 0)
{
    const QDir directory(folder);
    const QDir::Filters everything = QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (depth > limits::nesting || !directory.exists()
        || !directory.isEmpty(QDir::Files | everything))
        return;
    const QDir::Filters folders =
        QDir::Dirs | QDir::NoSymLinks | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QString &name : directory.entryList(folders))
        removeIfHollow(joinPath(folder, name), depth + 1);
    QDir().rmdir(folder);
}

} // namespace

QString Journal::targetOf(std::size_t step) const
{
    const QString path = joinPath(folder, steps[step].path);
    return steps[step].followsLink ? sys::linkTarget(path) : path;
}

QString Journal::stagedOf(std::size_t step) const
{
    QString home = folderOf(steps[step].path);
    if (!newFolders.contains(home))
        return workFile(folderOf(targetOf(step)), token, step, ".new");
    while (newFolders.contains(home))
        home = folderOf(home);
    return workFile(joinPath(folder, home), token, step, ".new");
}

QString Journal::backupOf(std::size_t step) const
{
    const bool moves = steps[step].action == Action::Move;
    return workFile(moves ? folder : folderOf(targetOf(step)), token, step, ".old");
}

QByteArray Journal::encode() const
{
    QJsonArray list;
    for (const Step &step : steps) {
        list.append(QJsonObject{{"action", static_cast<int>(step.action)},
                                {"path", step.path},
                                {"followsLink", step.followsLink},
                                {"digest", QString::fromLatin1(step.digest)},
                                {"source", step.source},
                                {"makesLink", step.makesLink}});
    }
    return QJsonDocument(QJsonObject{{"version", journalVersion},
                                     {"token", token},
                                     {"steps", list},
                                     {"newFolders", QJsonArray::fromStringList(newFolders)}})
        .toJson();
}

std::optional<Journal> Journal::read(const QString &folder, QLatin1StringView name)
{
    const Result<QByteArray> bytes = readFile(joinPath(folder, name), limits::fileBytes);
    return bytes ? decode(folder, *bytes) : std::nullopt;
}

std::optional<Journal> Journal::decode(const QString &folder, const QByteArray &bytes)
{
    // A journal can arrive inside a downloaded folder, so it may name nothing outside it.
    static const QRegularExpression hexDigits("^[0-9a-f]+$");
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    Journal journal{
        folder, object["token"].toString(), {}, object["newFolders"].toVariant().toStringList()};
    if (object["version"].toInt() != journalVersion || !hexDigits.match(journal.token).hasMatch()
        || !std::ranges::all_of(journal.newFolders, sys::allowsName)) {
        return {};
    }
    for (const QJsonArray list = object["steps"].toArray(); const QJsonValue step : list) {
        const int action = step["action"].toInt(-1);
        const QString source = step["source"].toString();
        const bool needsSource = !source.isEmpty() || action == static_cast<int>(Action::Move);
        if (action < 0 || action > static_cast<int>(Action::Move)
            || !sys::allowsName(step["path"].toString())
            || (needsSource && !sys::allowsName(source))) {
            return {};
        }
        journal.steps.push_back({static_cast<Action>(action), step["path"].toString(),
                                 step["followsLink"].toBool(), step["digest"].toString().toLatin1(),
                                 source, step["makesLink"].toBool()});
    }
    return journal;
}

Result<QByteArray> Journal::digestOf(const Blob &content)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const Status read = sys::forEachPart(content, [&](const QByteArray &part) {
        hash.addData(part);
        return Done{};
    });
    if (!read)
        return read.error();
    return hash.result().toHex();
}

void Journal::clearAway() const
{
    for (std::size_t i = 0; i < steps.size(); ++i) {
        sys::remove(stagedOf(i));
        sys::remove(backupOf(i));
    }
    for (const Step &step : steps) {
        if (step.action != Action::Remove && step.action != Action::Move)
            continue;
        for (QString home = folderOf(step.action == Action::Move ? step.source : step.path);
             !home.isEmpty(); home = folderOf(home))
            removeIfHollow(joinPath(folder, home));
    }
    for (QStringList made = newFolders; !made.isEmpty();)
        QDir().rmdir(joinPath(folder, made.takeLast()));
    sys::remove(joinPath(folder, planName));
}

} // namespace tw
