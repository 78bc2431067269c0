#include "editor/files/lostfiles.h"

#include "model/base/tr.h"

namespace tw {
namespace {

bool isLost(const FileSet::value_type &file)
{
    return !file.second.isInMemory() && !file.second.readPart(0, 1);
}

/// Decodes a level only if one of its files is lost.
QStringList lostNames(const LevelRef &level)
{
    QStringList names;
    const FileSet *files = level.untouchedFiles();
    if (files && std::ranges::none_of(*files, isLost))
        return names;
    const Result<Level> decoded = level.load();
    if (!decoded)
        return names;
    for (const auto &file : decoded->attachments) {
        if (isLost(file))
            names.append(file.first);
    }
    return names;
}

} // namespace

QStringList lostFilesOf(const Bank &bank)
{
    QStringList lines;
    for (const auto &[slot, level] : bank.levels) {
        for (const QString &name : lostNames(level))
            lines.append(Tr::tr("%1: %2").arg(slotName(slot), name));
    }
    return lines;
}

Bank withoutLostFiles(Bank bank)
{
    for (auto &[slot, ref] : bank.levels) {
        if (lostNames(ref).isEmpty())
            continue;
        Level level = *ref.load();
        std::erase_if(level.attachments, isLost);
        ref = ref.edited(std::move(level));
    }
    return bank;
}

} // namespace tw
