#include "io/layout/bankfile.h"

#include "io/layout/collectionfile.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

Error tooManyLevels(const QString &path, qsizetype number)
{
    return {.file = path,
            .cause =
                Tr::tr("This would be level %1; the limit is %2.").arg(number).arg(limits::levels)};
}

Status addCollection(const DescribedGame &game, const Blob &file, const QString &name,
                     const QString &path, Slot slot, Bank &bank)
{
    const Result<std::vector<LevelRef>> levels = readCollection(game, file, name, path);
    if (!levels)
        return levels.error();
    if (numberOf(slot) - 1 + std::ssize(*levels) > limits::levels)
        return tooManyLevels(path, limits::levels + 1);
    for (int number = numberOf(slot); const LevelRef &level : *levels)
        bank.put(Slot{number++}, level);
    return Done{};
}

} // namespace

Status readBankFile(const DescribedGame &game, const FileSource &source, const QString &folder,
                    const QString &name, Slot slot, Loaded &loaded)
{
    const QString path = joinPath(folder, name);
    if (const Status open = source.access(path); !open)
        return open;
    if (numberOf(slot) > limits::levels)
        return tooManyLevels(path, numberOf(slot));
    const Blob file = loaded.files[name] = source.file(path).value_or(Blob());
    file.keepInMemoryUpTo(game.layout().coding == CellCoding::Pixel ? limits::fileBytes
                                                                    : limits::gridTextBytes);
    if (game.layout().isCollection)
        return addCollection(game, file, name, path, slot, loaded.bank);
    loaded.bank.put(slot, storedLevel(game, name, {{fileNameOf(name), file}}, path));
    return Done{};
}

std::optional<NamedFile> Neighbours::of(const LevelRef &level) const
{
    if (m_bank && m_files.empty()) {
        std::optional<NamedFile> last;
        for (const auto &[slot, each] : m_bank->levels) {
            const std::optional<NamedFile> own = storedFileOf(each);
            if (own && !last) {
                for (auto &earlier : m_files)
                    earlier.second = own;
            }
            last = own ? own : last;
            m_files[each.id()] = last;
        }
    }
    const auto found = m_files.find(level.id());
    return found == m_files.end() ? std::nullopt : found->second;
}

Result<Blob> writeBankFile(const DescribedGame &game, const std::vector<LevelRef> &levels,
                           const QString &name, const std::optional<Blob> &former,
                           const Neighbours &neighbours)
{
    if (game.layout().isCollection)
        return writeCollection(game, levels, name, former);
    if (levels.size() > 1)
        return Error{.cause = Tr::tr("The description has no name for another level's file. Put * "
                                     "or {n} in \"levels\".")};
    const Result<FileSet> files = filesOfLevel(game, levels.front(), name, [&] {
        const std::optional<NamedFile> beside = neighbours.of(levels.front());
        return beside || !former ? beside : NamedFile{name, *former};
    });
    return files ? Result<Blob>(ownFileIn(*files)->second) : files.error();
}

} // namespace tw::described
