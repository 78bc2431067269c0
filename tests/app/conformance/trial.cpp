#include "tests/app/conformance/trial.h"

#include <QDir>

namespace tw::conformance {
namespace {

bool holdsNotes(const QString &file)
{
    return file.endsWith("tilewright-notes.json") || file.endsWith(".tilewright.notes");
}

QString notesText(const QString &note, std::optional<QPoint> pin, const QString &win)
{
    return QString("note '%1', marker %2, win '%3'")
        .arg(note, pin ? QString("%1,%2").arg(pin->x()).arg(pin->y()) : "none", win);
}

/// `entry` is of the notes file, or of `info`, which lists no wins.
QString notesText(const QJsonValue &entry)
{
    const QJsonValue marker = entry["markers"][0];
    return notesText(entry["note"].toString(),
                     marker.isObject()
                         ? std::optional(QPoint(marker["x"].toInt(), marker["y"].toInt()))
                         : std::nullopt,
                     entry["wins"][0]["moves"].toString());
}

QString bothSides(const QString &what, const QString &found, const QString &expected)
{
    return QString("%1 is\n%2\nand should be\n%3").arg(what, found, expected);
}

QString shown(QByteArray bytes)
{
    return bytes.replace('\r', "\\r").replace('\0', "\\0");
}

} // namespace

Trial::Trial(const Layout &layout, QRandomGenerator &dice, Record &record)
    : layout(layout), record(record), m_dice(dice)
{
    for (int count = layout.shelf == Shelf::Lone ? 1 : roll(3, 4); count > 0; --count)
        levels.append(madeUpLevel());
    std::ranges::sort(levels, {}, &Sketch::stem);
    test::putTree(folder(), layout.filesOf(levels));
    if (layout.unpack) {
        const test::Ran made = test::run({"convert", folder(), path()});
        expect(made.code == 0, made.out + made.err);
        QDir(folder() + "/res").removeRecursively();
    }
    if (!layout.description.isEmpty())
        test::putFile(folder() + "/tilewright.toml", layout.description);
    if (!layout.script.isEmpty())
        test::putFile(folder() + "/pack.lua", layout.script);
    test::putFile(folder() + "/sketch.xcf", "a drawing");
    test::putFile(folder() + "/sounds/step.ogg", "a sound");

    m_lastLevels = levels;
    m_lastFiles = filesSeen();
    m_others = m_lastFiles;
    for (const auto &file : layout.filesOf(levels))
        m_others.erase(file.first);
    verify();
}

Trial::Trial(const Trial &other)
    : layout(other.layout), record(other.record), levels(other.levels), m_dice(other.m_dice),
      m_others(other.m_others), m_lastFiles(other.m_lastFiles), m_lastLevels(other.m_lastLevels)
{
    test::putTree(folder(), test::treeOf(other.folder()));
}

QString Trial::path() const
{
    return layout.opened.isEmpty() ? folder() : folder() + u'/' + layout.opened;
}

int Trial::roll(qsizetype least, qsizetype most)
{
    return m_dice.bounded(static_cast<int>(least), static_cast<int>(most) + 1);
}

QPoint Trial::innerCell(const Sketch &level)
{
    const int x = roll(1, level.width() - 2);
    return {x, roll(1, level.height() - 2)};
}

QString Trial::freshWord(const QString &start)
{
    QString word = start;
    for (int i = 0; i < 6; ++i)
        word += QChar(u'a' + roll(0, 25));
    return word;
}

Sketch Trial::madeUpLevel()
{
    const int width = roll(7, 10);
    const QSize size = layout.fixedSize.value_or(QSize(width, roll(6, 8)));
    Sketch level{.stem = freshWord({}),
                 .title = layout.hasTitles ? freshWord("Title ") : QString(),
                 .remark = layout.hasRemarks ? freshWord("Remark ") : QString(),
                 .speed = layout.property.isEmpty() ? 7 : roll(1, 30)};
    if (!layout.companionName.isEmpty())
        level.companion = freshWord("Companion ").toUtf8();
    level.layers = QList<Rows>(std::max<qsizetype>(layout.layerIds.size(), 1),
                               Rows(size.height(), QStringList(size.width(), layout.wall())));
    for (Rows &rows : level.layers) {
        for (int y = 1; y < size.height() - 1; ++y) {
            for (int x = 1; x < size.width() - 1; ++x)
                rows[y][x] = layout.values[roll(0, layout.values.size() - 1)];
        }
    }
    if (layout.values.contains("$"))
        level.rows()[1][1] = "@";
    if (layout.actors == Actors::OneMarker)
        level.actors = {{"start", innerCell(level)}};
    if (layout.actors == Actors::Free)
        level.actors = {{"player", innerCell(level)}, {"wolf", innerCell(level)}};
    if (layout.actors == Actors::OnLines)
        level.actors = {{"player", innerCell(level)},
                        {"wolf", innerCell(level)},
                        {"archer", innerCell(level), roll(0, 3)}};
    return level;
}

void expect(bool holds, const QString &otherwise)
{
    if (!holds)
        throw Failure{otherwise};
}

test::Ran Trial::attempt(const QString &command, const QStringList &arguments)
{
    record.history.append("    " + (QStringList{command, "GAME"} + arguments).join(u' ').left(160));
    return test::run(QStringList{command, path()} + arguments);
}

test::Ran Trial::run(const QString &command, const QStringList &arguments, int exitCode)
{
    const test::Ran ran = attempt(command, arguments);
    expect(ran.code == exitCode, QString("exit %1: %2%3").arg(ran.code).arg(ran.out, ran.err));
    return ran;
}

QJsonArray Trial::listedLevels()
{
    const test::Ran ran = test::run({"info", path(), "--json", "--cells"});
    expect(ran.code == 0, "info: " + ran.err);
    return ran.json()["levels"].toArray();
}

void Trial::writeByHand()
{
    const Tree before = layout.filesOf(m_lastLevels);
    const Tree after = layout.filesOf(levels);
    for (const auto &file : before) {
        if (!after.contains(file.first)) {
            QFile::remove(folder() + u'/' + file.first);
            QDir(folder()).rmdir(QFileInfo(file.first).path());
        }
    }
    for (const auto &[name, bytes] : after) {
        if (!before.contains(name) || before.at(name) != bytes)
            test::putFile(folder() + u'/' + name, bytes);
    }
    m_lastLevels = levels;
    m_lastFiles = filesSeen();
}

Tree Trial::filesSeen() const
{
    Tree files = test::treeOf(folder());
    if (layout.unpack) {
        // A map's picture of its tiles is the map's own business.
        std::erase_if(files,
                      [&](const auto &file) { return file.first.startsWith(layout.opened); });
        files.merge(layout.unpack(path()));
    }
    return files;
}

void Trial::verify()
{

    const Tree seen = filesSeen();
    verifyFiles(seen);
    verifyNotesFile(seen);
    verifyInfo();
    m_lastFiles = seen;
    m_lastLevels = levels;
}

void Trial::verifyFiles(const Tree &seen)
{
    Tree before = layout.filesOf(m_lastLevels);
    Tree after = layout.filesOf(levels);
    before.insert(m_others.begin(), m_others.end());
    after.insert(m_others.begin(), m_others.end());
    for (const auto &file : seen)
        expect(after.contains(file.first) || holdsNotes(file.first), file.first + " has appeared");
    for (const auto &[name, bytes] : after) {
        expect(seen.contains(name), name + " is missing");
        const QByteArray found = meaningOf(name, seen.at(name));
        const QByteArray expected = meaningOf(name, bytes);
        if (found != expected)
            throw Failure{bothSides(name, shown(found), shown(expected))};
        if (before.contains(name) && before.at(name) == bytes)
            expect(seen.at(name) == m_lastFiles.at(name), name + " was rewritten for nothing");
    }
}

void Trial::verifyNotesFile(const Tree &seen)
{
    // An entry names a level's file or its folder, from the folder of the notes.
    const auto placeOf = [&](const QString &file, qsizetype number) {
        if (layout.shelf == Shelf::Lone)
            return QString();
        if (layout.shelf == Shelf::Collection)
            return QString("%1 %2: ").arg(file).arg(number);
        return QString(file).remove("/level.png") + ": ";
    };
    QStringList found;
    for (const auto &[name, bytes] : seen) {
        if (!holdsNotes(name))
            continue;
        const QJsonDocument notes = QJsonDocument::fromJson(bytes);
        expect(notes.isObject(), name + " is no JSON");
        for (const QJsonArray list = notes["levels"].toArray(); const QJsonValue entry : list) {
            const QString file = name.left(name.lastIndexOf(u'/') + 1) + entry["file"].toString();
            if (notesText(entry) != notesText({}, {}, {}))
                found.append(placeOf(file, entry["number"].toInt(1)) + notesText(entry));
        }
    }
    QStringList expected;
    for (qsizetype i = 0; i < levels.size(); ++i) {
        if (const Sketch &level = levels[i]; level.hasNotes())
            expected.append(placeOf(layout.fileOf(levels, i), i + 1)
                            + notesText(level.note, level.pin, level.win));
    }
    found.sort();
    expected.sort();
    expect(found == expected, bothSides("The notes file", found.join(u'\n'), expected.join(u'\n')));
}

void Trial::verifyInfo()
{
    const auto summary = [&](const QString &file, int width, int height, const QString &title,
                             const QString &notes) {
        return QString("%1 %2 x %3 '%4' %5")
            .arg(layout.shelf == Shelf::Named ? file : QString(), QString::number(width),
                 QString::number(height), title, notes);
    };
    QStringList found;
    for (const QJsonArray listed = listedLevels(); const QJsonValue level : listed)
        found.append(summary(level["file"].toString(), level["width"].toInt(),
                             level["height"].toInt(), level["name"].toString(), notesText(level)));
    QStringList expected;
    for (qsizetype i = 0; i < levels.size(); ++i) {
        const Sketch &level = levels[i];
        expected.append(summary(layout.fileOf(levels, i), level.width(), level.height(),
                                level.title, notesText(level.note, level.pin, {})));
    }
    expect(found == expected, bothSides("info", found.join(u'\n'), expected.join(u'\n')));
}

} // namespace tw::conformance
