#include "io/layout/levelnames.h"

#include "io/format/format.h"
#include "io/format/notenames.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QSet>

namespace tw {

namespace {

/// Either end may be empty, and is then open.
bool liesBetween(const QString &before, const QString &name, const QString &after)
{
    return (before.isEmpty() || naturalKey(before) < naturalKey(name))
           && (after.isEmpty() || naturalKey(name) < naturalKey(after));
}

/// Clears each name that is no level's, or that an earlier level has. Gives the rest in lower case.
QSet<QString> keepValidNames(std::map<Slot, QString> &names, const LevelNames &valid,
                             bool sharesFiles)
{
    QSet<QString> owned;
    QSet<QString> folded;
    QString last;
    for (auto &[slot, name] : names) {
        const bool goesOn = sharesFiles && name == last;
        if (!goesOn && (!valid.matches(name) || owned.contains(name)))
            name.clear();
        if (!name.isEmpty()) {
            owned.insert(last = name);
            folded.insert(name.toLower());
        }
    }
    return folded;
}

} // namespace

bool areInNameOrder(const Bank &bank)
{
    return std::ranges::is_sorted(
        bank.levels, {}, [](const auto &entry) { return naturalKey(entry.second.sourceName()); });
}

Problem misnamedLevelProblem(const QString &file)
{
    return {.code = strayNameCode,
            .severity = Severity::Warning,
            .message = Tr::tr("This is not read as a level, since its name has one extension too "
                              "many. Rename it to \"%1\".")
                           .arg(QFileInfo(file).completeBaseName()),
            .file = file};
}

LevelNames::LevelNames(const QStringList &patterns, const QStringList &exceptions)
{
    for (const QString &pattern : patterns)
        m_patterns.emplace_back(pattern);
    for (const QString &pattern :
         exceptions + QStringList{descriptionName, QString(notesFileName) + u'*', ".*", "*~"})
        m_exceptions.emplace_back(fileNameOf(pattern));
}

bool LevelNames::isException(const QString &path) const
{
    return std::ranges::any_of(m_exceptions, [&](const NamePattern &pattern) {
        return pattern.matches(fileNameOf(path));
    });
}

bool LevelNames::matches(const QString &path) const
{
    return std::ranges::any_of(m_patterns,
                               [&](const NamePattern &pattern) { return pattern.matches(path); })
           && !isException(path);
}

QStringList LevelNames::list(const FileSource &source, const QString &folder) const
{
    QStringList found;
    for (const NamePattern &pattern : m_patterns) {
        QStringList paths{QString()};
        for (const QString &part : pattern.text().split(u'/')) {
            const NamePattern step(part);
            for (const QString &above : std::exchange(paths, {})) {
                for (const QString &name : source.list(joinPath(folder, above))) {
                    if (step.matches(name))
                        paths.append(joinPath(above, name));
                }
            }
        }
        found += paths;
    }
    found.removeDuplicates();
    found.removeIf([&](const QString &path) {
        return !matches(path) || source.isFolder(joinPath(folder, path));
    });
    return sortedNaturally(found);
}

QStringList LevelNames::listMisnamed(const FileSource &source, const QString &folder) const
{
    QStringList longer;
    for (const NamePattern &pattern : m_patterns)
        longer +=
            {pattern.text() + ".txt", pattern.text() + u'.' + QFileInfo(pattern.text()).suffix()};
    longer.removeDuplicates();
    QStringList found = LevelNames(longer, {}).list(source, folder);
    found.removeIf([this](const QString &path) {
        return isException(path) || matches(path) || !matches(path.section(u'.', 0, -2));
    });
    return found;
}

const NamePattern &LevelNames::patternOf(const QString &path) const
{
    const auto own = std::ranges::find_if(m_patterns, [&](const NamePattern &pattern) {
        return !pattern.isPlain() && pattern.matches(path);
    });
    const auto open = std::ranges::find(m_patterns, false, &NamePattern::isPlain);
    return own != m_patterns.end() ? *own : open != m_patterns.end() ? *open : m_patterns.front();
}

QStringList LevelNames::candidatesBetween(const QString &before, const QString &after) const
{
    QStringList candidates;
    if (std::ranges::any_of(before, [](QChar c) { return c.isDigit(); }))
        candidates.append(nameCountedOn(before, 1));
    if (const NamePattern &own = patternOf(before); !before.isEmpty()) {
        for (const char *ending : {"-2", "2"})
            candidates.append(own.withText(own.textIn(before) + ending, before));
    } else if (const NamePattern &next = patternOf(after); !after.isEmpty()) {
        candidates += {next.withNumber(1), next.withText("0-" + next.textIn(after), after)};
    }
    return candidates;
}

QString LevelNames::freshName(const QString &before, const QString &after,
                              const QSet<QString> &taken, int slot) const
{
    const auto isFree = [&](const QString &name) {
        return matches(name) && !taken.contains(name.toLower());
    };
    for (const QString &name : candidatesBetween(before, after)) {
        if (isFree(name) && liesBetween(before, name, after))
            return name;
    }
    const NamePattern &pattern = patternOf(before.isEmpty() ? after : before);
    for (qsizetype number = slot; number <= slot + taken.size() + std::ssize(m_exceptions);
         ++number) {
        if (const QString name = pattern.withNumber(static_cast<int>(number)); isFree(name))
            return name;
    }
    const auto spelt = std::ranges::find_if(m_patterns, isFree, &NamePattern::text);
    // If the patterns have no name left, writing two levels to one file says so.
    return spelt != m_patterns.end() && spelt->isPlain() ? spelt->text() : pattern.withNumber(slot);
}

std::map<Slot, QString> LevelNames::assign(std::map<Slot, QString> names, const FileSet &former,
                                           bool sharesFiles) const
{
    QSet<QString> taken = keepValidNames(names, *this, sharesFiles);
    // Where every name is spelt out, a new level can only have the file of one that has gone.
    const bool mayReuse = std::ranges::all_of(m_patterns, &NamePattern::isPlain);
    for (const auto &file : mayReuse ? FileSet() : former)
        taken.insert(file.first.toLower());

    QString before;
    auto next = names.begin();
    for (auto &[slot, name] : names) {
        while (next != names.end() && (next->first <= slot || next->second.isEmpty()))
            ++next;
        const QString after = next == names.end() ? QString() : next->second;
        if (name.isEmpty() && sharesFiles)
            name = before.isEmpty() ? after : before;
        if (name.isEmpty())
            name = freshName(before, after, taken, numberOf(slot));
        taken.insert(name.toLower());
        before = name;
    }
    return names;
}

Result<QString> LevelNames::fileCalled(const QString &typed, const QString &present) const
{
    static const QRegularExpression extension(R"(\.[A-Za-z]\w{0,3}\z)");
    const NamePattern &pattern = patternOf(present);
    QStringList readings{typed, joinPath(folderOf(present), typed)};
    if (!typed.contains(extension)) {
        const QString ending = u'.' + QFileInfo(pattern.text()).suffix();
        readings += {typed + ending, joinPath(folderOf(present), typed + ending),
                     joinPath(typed, pattern.text().section(u'/', 1))};
    }
    const auto fits =
        std::ranges::find_if(readings, [this](const QString &name) { return matches(name); });
    if (typed.isEmpty() || fits == readings.end()) {
        QStringList patterns;
        std::ranges::transform(m_patterns, std::back_inserter(patterns), &NamePattern::text);
        return Error{.cause = Tr::tr("A file called \"%1\" would not be read as a level. Its name "
                                     "must fit %2, and not be an exception.")
                                  .arg(typed, patterns.join(", "))};
    }
    if (!suitsWindows(*fits))
        return Error{
            .cause =
                Tr::tr("\"%1\" is not a name that a file can have on every system.").arg(*fits)};
    return *fits;
}

} // namespace tw
