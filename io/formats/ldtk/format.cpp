#include "io/formats/ldtk/format.h"

#include "io/formats/ldtk/project.h"
#include "io/formats/tiled/foreignmap.h"
#include "io/tree/parse.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::ldtk {
namespace {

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
        Result<Convertibles> levels = readProject(source, location.path());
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
