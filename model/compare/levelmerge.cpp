#include "model/compare/levelmerge.h"

#include "model/compare/entitymerge.h"
#include "model/compare/groundmerge.h"
#include "model/compare/leveldiff.h"
#include "model/compare/textmerge.h"
#include "model/game/game.h"

namespace tw {

namespace {

/// A save patches the cells into these bytes, so what counts in them is everything else.
class OriginMerger
{
public:
    explicit OriginMerger(const Three<Level> &levels)
        : m_origins(levels.map(
              [](const Level &level) { return level.origin ? *level.origin : Origin(); })),
          m_remarks(m_origins.map(&Origin::otherText))
    {}

    /// Whole lines of both sides can be joined only where their rows still fit together.
    Origin run(bool doRowsFit, Conflicts &conflicts) const
    {
        const std::optional<QStringList> remarks = mergedLines(m_remarks);
        std::optional<Origin> merged = remarks && doRowsFit ? joinedLines() : std::nullopt;
        for (const Origin *side : {&m_origins.ours, &m_origins.theirs}) {
            if (remarks && !merged)
                merged = withRemarks(*side, *remarks);
        }
        if (!merged) {
            pick(m_remarks, Tr::tr("The titles and comments"), quotedLines, conflicts);
            return m_origins.ours;
        }
        merged->otherText = *remarks;
        merged->title = m_origins.map(&Origin::title).merged();
        return *merged;
    }

private:
    /// The versions of a file can have different names, so they go by their order.
    std::optional<Origin> joinedLines() const
    {
        const auto count = m_origins.map([](const Origin &origin) { return origin.files.size(); });
        if (count.base != count.ours || count.base != count.theirs)
            return {};
        Origin merged = m_origins.ours;
        auto base = m_origins.base.files.begin();
        auto theirs = m_origins.theirs.files.begin();
        for (auto &[name, file] : merged.files) {
            const std::optional<Blob> joined =
                mergedFile({base++->second, file, theirs++->second}, AdjacentLines::Clash);
            if (!joined)
                return {};
            file = *joined;
        }
        return merged;
    }

    static std::optional<Origin> withRemarks(Origin origin, const QStringList &remarks)
    {
        if (origin.otherText == remarks)
            return origin;
        for (auto &[name, file] : origin.files) {
            if (const std::optional<Blob> changed =
                    withLinesChanged(file, origin.otherText, remarks)) {
                file = *changed;
                return origin;
            }
        }
        return {};
    }

    Three<Origin> m_origins;
    Three<QStringList> m_remarks;
};

Result<Level> mergedLevel(const Three<Level> &versions, const Storage &storage,
                          Conflicts &conflicts)
{
    const Result<GroundMerge> ground = mergeGround(versions, storage);
    if (!ground)
        return ground.error();
    conflicts = ground->conflicts;
    const Three<Level> &levels = ground->levels;
    Level merged = levels.ours;
    const Schema &schema = *merged.schema;
    merged.entities = mergedEntities(schema, levels.map(&Level::entities), conflicts);
    merged.properties = mergedFields(levels.map(&Level::properties),
                                     {schema, schema.properties, merged.entities}, conflicts);
    merged.attachments = mergedFiles(levels.map(&Level::attachments), conflicts);
    merged.notes = mergedNotes(levels.map(&Level::notes), conflicts);
    if (levels.ours.origin || levels.theirs.origin)
        merged.origin = std::make_shared<const Origin>(
            OriginMerger(levels).run(ground->keepsColumns && ground->reshapedRows < 2, conflicts));
    if (ground->unshown.width() > 0) {
        if (const Status stored = storage.storeUnshown(merged, ground->unshown); !stored)
            return stored.error();
    }
    return merged;
}

} // namespace

LevelMerge mergeLevels(const Level &base, const Level &ours, const Level &theirs,
                       const Storage &storage)
{
    if (LevelDiff(base, theirs, storage).isEmpty() || LevelDiff(ours, theirs, storage).isEmpty())
        return {ours};
    const Game &game = *ours.game;
    if (LevelDiff(base, ours, storage).isEmpty())
        return {areEditions(game, *theirs.game) ? asLevelOf(game, theirs) : theirs};
    if (!areEditions(game, *base.game) || !areEditions(game, *theirs.game))
        return {
            ours,
            {{game.id() == theirs.game->id() ? Tr::tr("The versions' descriptions give this level "
                                                      "other layers, properties or fields.")
                                             : Tr::tr("The two levels are of different games.")}},
            true};
    Conflicts conflicts;
    const Result<Level> merged =
        mergedLevel({asLevelOf(game, base), ours, asLevelOf(game, theirs)}, storage, conflicts);
    if (!merged)
        return {ours, {{merged.error().cause}}, true};
    return {*merged, conflicts};
}

} // namespace tw
