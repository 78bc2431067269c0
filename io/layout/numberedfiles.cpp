#include "io/layout/numberedfiles.h"

#include "model/base/tr.h"

namespace tw {

NumberedFiles::NumberedFiles(FormatInfo info, FolderSpec spec, Numbering numbering)
    : FolderLayout(std::move(info), std::move(spec)), m_numbering(std::move(numbering))
{}

Problems NumberedFiles::check(const Bank &bank, const Location &) const
{
    const std::optional<Problem> gap = info().allowsGaps ? std::nullopt : levelGapProblem(bank);
    return gap ? Problems{*gap} : Problems();
}

QString NumberedFiles::pathOf(const Bank &bank, Slot slot, const QString &, const Location &) const
{
    return nameFor(bank, slot);
}

Bank NumberedFiles::withFileNames(Bank bank, const WriteOptions &options) const
{
    return m_numbering.keepsSpellings ? FolderLayout::withFileNames(std::move(bank), options)
                                      : bank;
}

Result<FolderLayout::EntryNames>
NumberedFiles::list(const FileSource &source, const QString &folder, Problems &problems) const
{
    const QStringList found = names().list(source, folder);
    EntryNames chosen;
    for (const QString &name : found) {
        if (const std::optional<Slot> slot = m_numbering.slotOf(name);
            slot && (!chosen.contains(*slot) || name == m_numbering.nameOf(*slot)))
            chosen[*slot] = name;
    }
    for (const QString &name :
         chosen.size() == static_cast<std::size_t>(found.size()) ? QStringList() : found) {
        const std::optional<Slot> slot = m_numbering.slotOf(name);
        if (slot ? chosen[*slot] == name : m_numbering.whyNoSlot.isEmpty())
            continue;
        problems.push_back(
            {.code = strayNameCode,
             .severity = Severity::Warning,
             .message = slot ? Tr::tr("This is not read as a level, since %1 has the same number.")
                                   .arg(chosen[*slot])
                             : m_numbering.whyNoSlot,
             .file = name});
    }
    return chosen;
}

FolderLayout::EntryNames NumberedFiles::namesFor(const Bank &bank,
                                                 const WriteOptions &options) const
{
    EntryNames all;
    for (const auto &entry : bank.levels)
        all[entry.first] = nameFor(bank, entry.first);
    if (!m_numbering.keepsSpellings)
        return all;
    for (const auto &file : options.former) {
        if (const std::optional<Slot> slot = m_numbering.slotOf(file.first);
            slot && all.contains(*slot))
            all[*slot] = file.first;
    }
    return all;
}

QString NumberedFiles::nameFor(const Bank &bank, Slot slot) const
{
    const QString &own = bank.find(slot)->sourceName();
    return m_numbering.slotOf(own) == slot ? own : m_numbering.nameOf(slot);
}

} // namespace tw
