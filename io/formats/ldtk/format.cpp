#include "io/formats/ldtk/format.h"

#include "io/formats/ldtk/level.h"
#include "io/formats/tiled/foreignmap.h"
#include "io/tree/parse.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::ldtk {
namespace {

const tree::JsonDialect &dialect()
{
    // Most of a project is tiles that rules have derived from its values, and the editor's own
    // data.
    static const tree::JsonDialect ldtk{
        [](const Node &, const QString &key) { return key == u"intGridCsv"; },
        {"autoLayerTiles", "autoRuleGroups", "realEditorValues", "__value", "__neighbours", "src",
         "d", "toc", "enums", "fieldDefs", "savedSelections"},
        "gridTiles",
        foldTile};
    return ldtk;
}

/// Reads the levels of all of a project's worlds, or a level that was saved separately.
class ProjectReader
{
public:
    ProjectReader(const FileSource &source, QString path)
        : m_source(source), m_path(std::move(path))
    {}

    Result<Convertibles> read()
    {
        const Result<Node> root = parse(m_path);
        if (!root)
            return root.error();
        if (root->has(u"pxWid"))
            return readLoneLevel(*root);
        m_definitions = Definitions(*root, m_source, m_path);
        std::vector<const Node *> levels = root->childrenAt(u"levels");
        for (const Node *world : root->childrenAt(u"worlds"))
            std::ranges::copy(world->childrenAt(u"levels"), std::back_inserter(levels));
        if (levels.empty())
            return root->error(Tr::tr("The project has no levels.")).in(m_path);
        if (std::ssize(levels) > limits::levels) {
            return levels[limits::levels]
                ->error(Tr::tr("It has too many levels: the limit is %1.").arg(limits::levels))
                .in(m_path);
        }
        for (const Node *level : levels) {
            const bool isElsewhere =
                level->has(u"externalRelPath") && !level->child(u"layerInstances");
            if (const Status added = isElsewhere ? addFromOwnFile(*level) : add(*level, m_path);
                !added)
                return added.error();
        }
        return Convertibles{std::move(m_levels)};
    }

private:
    Result<Node> parse(const QString &path)
    {
        const Result<QByteArray> bytes =
            m_source.file(path).value_or(Blob()).read(limits::tmjBytes);
        if (!bytes)
            return bytes.error().in(path);

        m_bytesLeft -= bytes->size();
        if (m_bytesLeft < 0) {
            return Error{.file = path,
                         .cause = Tr::tr("The project's files are too large: the limit is %1 MB "
                                         "for all of them.")
                                      .arg(limits::fileBytes / limits::megabyte)};
        }
        return tree::parseJson(*bytes, dialect()).in(path);
    }

    /// Its project lies beside its folder, under the same name. Without that, values have no names.
    Result<Convertibles> readLoneLevel(const Node &level)
    {
        const QString folder = folderOf(m_path);
        const QString project = joinPath(m_source.folderAbove(folder).value_or(folder),
                                         m_source.folderName(folder) + ".ldtk");
        if (const Result<Node> root = m_source.file(project) ? parse(project) : Error())
            m_definitions = Definitions(*root, m_source, project);
        if (const Status added = add(level, m_path); !added)
            return added.error();
        return Convertibles{std::move(m_levels)};
    }

    Status addFromOwnFile(const Node &stub)
    {
        const QString path = tiled::pathFrom(m_path, stub.value(u"externalRelPath"));
        if (!m_source.file(path)) {
            return stub
                .error(Tr::tr("The level \"%1\" is in the file %2, which is missing.")
                           .arg(stub.value(u"identifier"), path))
                .in(m_path);
        }
        const Result<Node> level = parse(path);
        if (!level)
            return level.error();
        return add(*level, path);
    }

    Status add(const Node &level, const QString &file)
    {
        Result<LayeredMap> map = readLevel(level, m_definitions, m_cellsLeft);
        if (!map)
            return map.error().in(file);
        m_levels.push_back({.slot = Slot{static_cast<int>(m_levels.size()) + 1},
                            .name = level.value(u"identifier").replace(u'_', u' '),
                            .file = file,
                            .content = std::make_shared<const LayeredMap>(std::move(*map))});
        return Done{};
    }

    const FileSource &m_source;
    QString m_path;
    Definitions m_definitions;
    std::vector<Convertible> m_levels;
    std::int64_t m_bytesLeft = limits::fileBytes;
    std::int64_t m_cellsLeft = limits::fileBytes / std::int64_t{sizeof(Cell)};
};

class ProjectFormat final : public Format
{
public:
    ProjectFormat()
        : Format({.id = "ldtk",
                  .name = Tr::tr("An LDtk project"),
                  .extension = "ldtk",
                  .capacity = limits::levels,
                  .otherExtension = "ldtkl",
                  .evidence = Evidence::Signature,
                  .isReadOnly = true})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        // Keys that no map of Tiled's has. Some come early in any order that a tool may leave.
        static const QRegularExpression ownKey(
            R"x(\A\{.*?"(__header__|__bgColor|jsonVersion|appBuildId|layerInstances)"\s*:)x",
            QRegularExpression::DotMatchesEverythingOption);
        const QByteArray start = source.peek(path, 16384);
        if (!start.contains('{') || !tree::openingOf(start).contains(ownKey))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Result<Convertibles> levels = ProjectReader(source, location.path()).read();
        if (!levels)
            return levels.error();
        Loaded loaded = tiled::foreignLoaded(std::move(*levels));
        loaded.files[location.name] = source.file(location.path()).value_or(Blob());
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &) const override
    {
        return accepts(bank).error();
    }
};

} // namespace

const Format &format()
{
    static const ProjectFormat format;
    return format;
}

} // namespace tw::ldtk
