#include "io/formats/tiled/formats.h"

#include "io/formats/tiled/foreignmap.h"
#include "io/formats/tiled/ownmap.h"
#include "io/tree/parse.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::tiled {
namespace {

Loss mergedLayers()
{
    return {.what = Tr::tr("the map's own division into layers")};
}

Result<Loaded> readAsLevel(const Map &map)
{
    Result<Loaded> loaded = readOwnMap(map);
    if (!loaded)
        return loaded;
    const GameInfo &game = loaded->bank.levels.begin()->second.game().info();
    if (map.layers.size() > (game.schema.isLayered ? game.schema.grids.size() : 1)
        || map.objectLayers.size() > 1)
        loaded->losses.push_back(mergedLayers());
    return loaded;
}

class MapFormat final : public Format
{
public:
    MapFormat(const QString &id, const QString &name, Syntax syntax)
        : Format({.id = id,
                  .name = name,
                  .extension = id,
                  .otherExtension = syntax == Syntax::Json ? "json" : "",
                  .evidence = Evidence::Signature}),
          m_syntax(syntax)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        static const QRegularExpression xmlMap(R"(\A(?=<).*?<map\b)",
                                               QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression jsonMap(R"x(\A\{.*?"(layers|orientation|tilesets)"\s*:)x",
                                                QRegularExpression::DotMatchesEverythingOption);
        const QByteArray start = source.peek(path, 16384);
        if (!start.contains(m_syntax == Syntax::Xml ? '<' : '{')
            || !tree::openingOf(start).contains(m_syntax == Syntax::Xml ? xmlMap : jsonMap)) {
            return {};
        }
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Result<Map> map = readMap(source, location.path());
        if (!map)
            return map.error();
        respellProperty(map->properties, gameProperty);
        const bool isOwn = map->properties.contains(gameProperty);
        Result<Loaded> loaded = isOwn
                                    ? readAsLevel(*map)
                                    : readForeignMap(std::make_shared<const Map>(std::move(*map)));
        for (const QString &name : {location.name, sheetNameFor(location.name)}) {
            const std::optional<Blob> file = source.file(joinPath(location.folder, name));
            if (loaded && file && (isOwn || name == location.name))
                loaded->files[name] = *file;
        }
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        return writeMap(bank, m_syntax, options);
    }

private:
    Syntax m_syntax;
};

} // namespace

Losses lossesOfCopying(Losses losses)
{
    std::erase_if(losses, [](const Loss &loss) { return loss.what == mergedLayers().what; });
    return losses;
}

const Format &tmxFormat()
{
    static const MapFormat format("tmx", Tr::tr("A Tiled map"), Syntax::Xml);
    return format;
}

const Format &tmjFormat()
{
    static const MapFormat format("tmj", Tr::tr("A Tiled map in JSON"), Syntax::Json);
    return format;
}

} // namespace tw::tiled
