#include "io/formats/tiled/formats.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw::tiled {
namespace {

class MapFolderFormat final : public Format
{
public:
    MapFolderFormat(const Format &single, const QString &name)
        : Format({.id = single.info().id,
                  .name = name,
                  .capacity = limits::levels,
                  .holdsMenu = true}),
          m_single(single)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        const auto isOurs = [this](const QString &name) { return slotNamed(name).has_value(); };
        return std::ranges::any_of(source.list(path), isOurs) ? std::optional(Location{path, {}})
                                                              : std::nullopt;
    }

    /// This tells an export which files it replaces. What is not a level of ours is not among them.
    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Loaded loaded;
        for (const QString &name : source.list(location.folder)) {
            const std::optional<Slot> slot = slotNamed(name);
            Result<Loaded> one = slot ? m_single.read(source, {location.folder, name}) : Error();
            if (!one || one->foreign)
                continue;
            loaded.files.merge(one->files);
            loaded.bank.put(*slot, one->bank.levels.begin()->second);
        }
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        Written all;
        for (const Slot slot : bank.filledSlots()) {
            const Bank alone{{{slot, *bank.find(slot)}}, bank.playCount};
            Result<Written> one =
                m_single.write(alone, {.name = nameFor(slot), .painter = options.painter});
            if (!one)
                return one;
            all.files.merge(one->files);
            std::ranges::move(one->losses, std::back_inserter(all.losses));
        }
        if (!bank.unknownChunks.empty()) {
            all.losses.push_back({.what = Tr::tr("parts of the bank from a newer Tilewright"),
                                  .count = std::ssize(bank.unknownChunks)});
        }
        return all;
    }

    QString pathOf(const Bank &, Slot slot, const QString &, const Location &) const override
    {
        return nameFor(slot);
    }

private:
    QString nameFor(Slot slot) const
    {
        return (slot == Slot::Menu ? QString() : "level") + slotText(slot) + u'.' + info().id;
    }

    std::optional<Slot> slotNamed(const QString &name) const
    {
        const std::optional<Slot> slot = slotOfFileName(name);
        return slot && nameFor(*slot) == name ? slot : std::nullopt;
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
