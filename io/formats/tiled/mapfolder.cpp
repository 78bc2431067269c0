#include "io/formats/tiled/formats.h"
#include "io/layout/numberedfiles.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw::tiled {
namespace {

Numbering numberingOfMaps(const QString &extension)
{
    const auto nameOf = [=](Slot slot) -> QString {
        return (slot == Slot::Menu ? QString() : "level") + slotText(slot) + u'.' + extension;
    };
    const auto slotOf = [=](const QString &name) {
        const std::optional<Slot> slot = slotOfFileName(name);
        return slot && nameOf(*slot) == name ? slot : std::nullopt;
    };
    return {slotOf, nameOf};
}

class MapFolderFormat final : public NumberedFiles
{
public:
    MapFolderFormat(const Format &single, const QString &name)
        : NumberedFiles(
              {.id = single.info().id, .name = name, .capacity = limits::levels, .holdsMenu = true},
              {.patterns = {"*." + single.info().id}}, numberingOfMaps(single.info().id)),
          m_single(single)
    {}

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        Result<Written> all = NumberedFiles::write(bank, options);
        if (all && !bank.unknownChunks.empty()) {
            all->losses.push_back({.what = Tr::tr("parts of the bank from a newer Tilewright"),
                                   .count = std::ssize(bank.unknownChunks)});
        }
        return all;
    }

private:
    /// This tells an export which files it replaces. What is not a level of ours is not among them.
    Status readEntry(const FileSource &source, const Location &entry, Slot slot,
                     Loaded &loaded) const override
    {
        if (Result<Loaded> one = m_single.read(source, entry); one && !one->foreign) {
            loaded.files.merge(one->files);
            loaded.bank.put(slot, one->bank.levels.begin()->second);
        }
        return Done{};
    }

    Result<Written> writeEntry(const LayoutEntry &entry) const override
    {
        return m_single.write({{{entry.filled.front(), entry.level()}}, entry.bank.playCount},
                              {.name = entry.name, .painter = entry.options.painter});
    }

    const Format &m_single;
};

} // namespace

const Format *mapFolderFormat(const QString &id)
{
    static const MapFolderFormat xml(tmxFormat(), Tr::tr("A folder of Tiled maps"));
    static const MapFolderFormat json(tmjFormat(), Tr::tr("A folder of Tiled maps in JSON"));
    for (const Format *format : {&xml, &json}) {
        if (format->info().id == id)
            return format;
    }
    return nullptr;
}

} // namespace tw::tiled
