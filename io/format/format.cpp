#include "io/format/format.h"

#include "model/bank/slotedits.h"
#include "model/base/advice.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

bool FormatInfo::isNamedBy(const QString &path) const
{
    return std::ranges::any_of(std::array{extension, otherExtension}, [&](const QString &own) {
        return !own.isEmpty() && path.endsWith(u'.' + own, Qt::CaseInsensitive);
    });
}

QString FormatInfo::levelFolder() const
{
    QStringList rests = patterns;
    return rests.isEmpty() ? gameFolder : takeCommonFolders(rests);
}

bool FormatInfo::hidesNotes() const
{
    return std::ranges::any_of(patterns, [](const QString &pattern) {
        return NamePattern(fileNameOf(pattern)).matches(notesFileName);
    });
}

Problems Format::check(const Bank &, const Location &) const
{
    return {};
}

QString Format::pathOf(const Bank &, Slot, const QString &, const Location &location) const
{
    return location.name;
}

Status Format::renameFile(Bank &, Slot, const QString &) const
{
    return Error{.cause = m_info.isCampaign()
                              ? Tr::tr("The names of these files follow the levels' numbers, so "
                                       "they cannot be chosen.")
                              : Tr::tr("A level has no file of its own here. Open a folder whose "
                                       "levels go by their files' names.")};
}

QString Format::headingOf(const Bank &bank, Slot slot, const QString &name) const
{
    const LevelRef *level = m_info.hasNamedFiles ? bank.find(slot) : nullptr;
    if (!level || level->sourceName().isEmpty())
        return levelHeading(slot, name);
    const QString place = Tr::tr("%1 (%2)").arg(slotName(slot), level->sourceName());
    return name.isEmpty() ? place : Tr::tr("%1: %2").arg(place, name);
}

bool Format::isEvident(const FileSource &, const Location &) const
{
    return true;
}

bool Format::spares(const QString &file) const
{
    return m_info.isFolder() && m_info.capacity == 1 && !isNotesFile(file)
           && std::ranges::none_of(m_info.game->schema().attachments,
                                   [&](const AttachmentSpec &spec) {
                                       return file.compare(spec.fileName, Qt::CaseInsensitive) == 0;
                                   });
}

Status Format::accepts(const Bank &bank) const
{
    if (m_info.isReadOnly)
        return Error{.cause = Tr::tr("%1 can be read, but not written.").arg(m_info.name)};
    const int needed =
        m_info.capacity == 1 ? static_cast<int>(bank.levels.size()) : bank.highestNumber();
    if (needed > m_info.capacity) {
        const QString range =
            m_info.capacity == 1 ? QString("1") : QString("1-%1").arg(m_info.capacity);
        return Error{.cause =
                         Tr::tr("%1 holds at most %n level(s), and this bank needs %2.", nullptr,
                                m_info.capacity)
                             .arg(m_info.name, QString::number(needed))
                         + u' '
                         + advice(Tr::tr("File > Export can write one level or a range."),
                                  Tr::tr("Pick a level or a range with --level %1.").arg(range))};
    }
    if (bank.levels.empty() && (m_info.capacity == 1 || m_info.isFolder() || m_info.packsLevels))
        return Error{.cause = Tr::tr("%1 needs at least one level.").arg(m_info.name)};
    if (bank.find(Slot::Menu) && m_info.capacity > 1 && !m_info.holdsMenu)
        return Error{.cause = Tr::tr("%1 has no menu level.").arg(m_info.name)};
    for (const auto &[slot, level] : bank.levels) {
        if (m_info.game && &level.game() != m_info.game
            && !areEditions(level.game(), *m_info.game)) {
            return Error{.cause = Tr::tr("%1 is a %2 level, which %3 cannot hold. Convert it, or "
                                         "save as .dlv.")
                                      .arg(slotName(slot), level.game().name(), m_info.name)};
        }
    }
    return Done{};
}

std::optional<Slot> slotOfFileName(const QString &name)
{
    static const QRegularExpression form(R"(\A(?:level([1-9][0-9]{0,4})|menu)\.[a-z]+\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(name);
    const int number = match.captured(1).toInt();
    if (!match.hasMatch() || number > limits::levels)
        return {};
    return number == 0 ? Slot::Menu : Slot{number};
}

std::optional<Problem> levelGapProblem(const Bank &bank)
{
    if (!bank.hasGap())
        return {};
    return Problem{.code = "level-gap",
                   .severity = Severity::Warning,
                   .message = Tr::tr("There is no level %1, and the game cannot skip a gap in the "
                                     "numbers.")
                                  .arg(numberOf(bank.firstEmptySlot())),
                   .fix = Fix{Tr::tr("Close the gap"), BankEdit(closeGaps)}};
}

QString Opened::fileOf(Slot slot) const
{
    const QString file = format->pathOf(loaded.bank, slot, {}, location);
    if (descriptionPath.isEmpty())
        return file;
    return QFileInfo(descriptionPath)
        .absoluteDir()
        .relativeFilePath(QFileInfo(joinPath(location.folder, file)).absoluteFilePath());
}

} // namespace tw
