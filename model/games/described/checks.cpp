#include "model/games/described/checks.h"

#include "model/base/tr.h"
#include "model/check/propertyrange.h"
#include "model/edit/paint.h"
#include "model/edit/regions.h"
#include "model/edit/reshape.h"
#include "model/edit/shapes.h"
#include "model/games/described/census.h"
#include "model/games/described/ground.h"
#include "model/games/described/repairs.h"

namespace tw::described {

namespace {

LevelEdit replacing(GridIndex grid, Cell from, Cell to)
{
    return [=](Level &level) {
        writeCells(level, grid, cellsLike(level.grid(grid), from, level.schema->grid(grid)), to);
    };
}

/// The tile that a value is a small slip away from: a letter in the other case, or a colour that an
/// image editor has shifted.
std::optional<Cell> plainlyMeant(const GridSpec &spec, Cell cell)
{
    if (spec.coding == CellCoding::Character) {
        const char32_t typed = bitsOf(cell);
        const Cell other{QChar::isUpper(typed) ? QChar::toLower(typed) : QChar::toUpper(typed)};
        return spec.tileOf(other) ? std::optional(other) : std::nullopt;
    }
    return spec.coding == CellCoding::Pixel ? colourMeantBy(spec, cell) : std::nullopt;
}

class LevelCheck
{
public:
    LevelCheck(const Level &level, const Requirements &requirements)
        : m_level(level), m_game(*level.game), m_requirements(requirements), m_census(level),
          m_problems(fieldProblems(level))
    {}

    Problems run()
    {
        checkSize();
        for (const auto &[value, tally] : m_census.unknown())
            addUnknown(value.second, tally);
        for (const auto &[value, tally] : m_census.outOfRange())
            addOutOfRange(value.second, tally);
        for (const CountRule &rule : m_requirements.counts)
            checkCount(rule);
        const bool hasMarkers = !m_game.schema().entityKinds.empty();
        if (!hasMarkers && m_requirements.closure == Closure::Open
            && m_requirements.reachable.isEmpty())
            return m_problems;
        const Ground ground(m_level);
        for (const EntityKind &kind : m_game.schema().entityKinds)
            checkEntities(kind, ground);
        // Where a row is too long, the other rows' missing cells are no holes.
        if (!m_level.origin
            || std::ranges::count(m_level.origin->problems, "ragged-rows", &Problem::code) == 0)
            checkClosure(ground);
        for (const QString &family : m_requirements.reachable)
            checkReach(family, ground);
        return m_problems;
    }

private:
    void checkSize()
    {
        const Size size = m_level.size();
        const Size allowed = allowedSize(size, m_requirements);
        if (allowed == size)
            return;
        const auto text = [](Size each) {
            return QString("%1 x %2").arg(each.width).arg(each.height);
        };
        const bool crops = allowed.width < size.width || allowed.height < size.height;
        const QString message =
            m_requirements.largest == m_requirements.smallest
                ? Tr::tr("The level is %1, but must be %2.")
                : Tr::tr("The level is %1. The nearest size that is allowed is %2.");
        m_problems.push_back(
            {.code = "wrong-size",
             .message = message.arg(text(size), text(allowed)),
             .fix = Fix{Tr::tr("Make it %1").arg(text(allowed)),
                        [allowed](Level &level) {
                            level = reframed(level, {{}, allowed}, level.schema->grid().blank);
                        },
                        crops ? Tr::tr("the cells outside %1").arg(text(allowed)) : QString()}});
    }

    void addUnknown(Cell cell, const Tally &tally)
    {
        const GridSpec &spec = m_game.grid(tally.grid);
        const std::optional<Cell> meant = plainlyMeant(spec, cell);
        const Cell replacement = meant.value_or(spec.blank);
        const QString value = wordIn(cell) && spec.coding != CellCoding::Word
                                  ? Tr::tr("text that is no number")
                                  : u'"' + spec.cellText(cell) + u'"';
        m_problems.push_back(
            {.code = "unknown-tile",
             .severity = m_requirements.unknownValues,
             .message = Tr::tr("%n cell(s) hold %1, which is no tile of the description.", nullptr,
                               static_cast<int>(tally.count))
                            .arg(value),
             .at = tally.last,
             .grid = tally.grid,
             .fix = Fix{Tr::tr("Replace with %1").arg(m_game.describe(replacement, tally.grid)),
                        replacing(tally.grid, cell, replacement), meant ? QString() : value}});
    }

    void addOutOfRange(Cell cell, const Tally &tally)
    {
        const TileKind &tile = *m_game.grid(tally.grid).tileOf(cell);
        for (const FieldSpec &field : tile.fields) {
            const int value = field.valueIn(cell);
            const int allowed = std::clamp(value, field.minimum, field.maximum);
            if (allowed == value)
                continue;
            m_problems.push_back({.code = "bad-value",
                                  .message = Tr::tr("%1 has %2 %3, but that must be from %4 to %5.")
                                                 .arg(tile.name, field.name, QString::number(value),
                                                      QString::number(field.minimum),
                                                      QString::number(field.maximum)),
                                  .at = tally.last,
                                  .grid = tally.grid,
                                  .fix = Fix{Tr::tr("Make it %1").arg(allowed),
                                             replacing(tally.grid, cell, field.put(cell, allowed)),
                                             QString("%1 %2").arg(field.name).arg(value)}});
        }
    }

    static Fix adding(const QString &family, const QString &name, std::int64_t count)
    {
        return {Tr::tr("Add %1 × %2 on free floor").arg(count).arg(name),
                [=](Level &level) { addTiles(level, family, count); }};
    }

    void checkCount(const CountRule &rule)
    {
        const Tally tally = m_census.of(rule.family);
        const QString name = familyName(m_game, rule.family);
        const Role role = firstOfFamily(m_game, rule.family).second->role;
        const QString found = QString::number(tally.count);
        if (tally.count < rule.least) {
            const bool isMissing = tally.count == 0 && (role == Role::Start || role == Role::Exit);
            m_problems.push_back({.code = !isMissing            ? "wrong-count"
                                          : role == Role::Start ? "no-start"
                                                                : "no-end",
                                  .message = Tr::tr("The level has %1 × %2, but needs %3.")
                                                 .arg(found, name, QString::number(rule.least)),
                                  .fix = adding(rule.family, name, rule.least - tally.count),
                                  .rulesOutWinning = isMissing});
        } else if (const std::int64_t extra = tally.count - rule.most.value_or(tally.count);
                   extra > 0) {
            m_problems.push_back({.code = role == Role::Start ? "several-starts" : "wrong-count",
                                  .message = Tr::tr("The level has %1 × %2, but may have only %3.")
                                                 .arg(found, name, QString::number(*rule.most)),
                                  .at = tally.last,
                                  .grid = tally.grid,
                                  .fix = Fix{Tr::tr("Remove the last %1").arg(extra),
                                             [family = rule.family, extra](Level &level) {
                                                 removeTiles(level, family, extra);
                                             },
                                             Tr::tr("%1 × %2").arg(extra).arg(name)}});
        } else if (const std::int64_t others =
                       rule.sameAs.isEmpty() ? tally.count : m_census.of(rule.sameAs).count;
                   others != tally.count) {
            const QString fewer = others < tally.count ? rule.sameAs : rule.family;
            m_problems.push_back(
                {.code = "wrong-count",
                 .message = Tr::tr("The level has %1 × %2 and %3 × %4, but needs as many of each.")
                                .arg(found, name, QString::number(others),
                                     familyName(m_game, rule.sameAs)),
                 .fix = adding(fewer, familyName(m_game, fewer), std::abs(others - tally.count))});
        }
    }

    void checkEntities(const EntityKind &kind, const Ground &ground)
    {
        if (isRequired(kind) && std::ranges::count(m_level.entities, kind.id, &Entity::kind) == 0) {
            m_problems.push_back({.code = kind.role == Role::Start ? "no-start" : "wrong-count",
                                  .message = Tr::tr("The level has no %1.").arg(kind.name),
                                  .fix = Fix{Tr::tr("Add one on open floor"),
                                             [](Level &level) { meetRequirements(level, {}); }}});
        }
        for (const Entity &entity : m_level.entities) {
            if (entity.kind == kind.id)
                checkPlace(entity, kind, ground);
        }
    }

    void checkPlace(const Entity &entity, const EntityKind &kind, const Ground &ground)
    {
        if (!m_level.size().contains(entity.at)) {
            m_problems.push_back(
                {.code = "off-grid",
                 .message =
                     Tr::tr("%1 is outside the level.").arg(describe(entity, m_game.schema()))});
        } else if (hasPointOutside(entity.fields, m_level.size())) {
            m_problems.push_back({.code = "off-grid",
                                  .severity = Severity::Warning,
                                  .message = Tr::tr("%1 has a point outside the level.")
                                                 .arg(describe(entity, *m_level.schema)),
                                  .at = entity.at});
        } else if ((!kind.isFree || kind.role == Role::Start) && ground.isSolid(entity.at)) {
            m_problems.push_back(
                {.code = "in-wall",
                 .severity = Severity::Warning,
                 .message = Tr::tr("%1 is in a solid cell.").arg(describe(entity, m_game.schema())),
                 .at = entity.at});
        }
    }

    bool isWayOut(Point p) const
    {
        return std::ranges::any_of(m_game.schema().gridIndices(), [&](GridIndex index) {
            const TileKind *tile = m_game.grid(index).tileOf(m_level.grid(index).at(p));
            return tile && (tile->role == Role::Exit || tile->role == Role::Gate);
        });
    }

    void checkClosure(const Ground &ground)
    {
        if (m_requirements.closure == Closure::Open)
            return;
        const CellSet holes = filtered(borderOf(m_level.size()), [&](Point p) {
            const bool isOpen = m_requirements.closure == Closure::Border ? !ground.isSolid(p)
                                                                          : ground.isReached(p);
            return isOpen && !isWayOut(p);
        });
        if (holes.isEmpty())
            return;
        m_problems.push_back({.code = "open-border",
                              .message = Tr::tr("The level is open at %n cell(s) of its edge.",
                                                nullptr, static_cast<int>(holes.count())),
                              .at = holes.spans().front().start(),
                              .fix = Fix{Tr::tr("Wall up the floor there"),
                                         [holes](Level &level) { wallUp(level, holes); }}});
    }

    void checkReach(const QString &family, const Ground &ground)
    {
        const Tally tally = m_census.of(family);
        if (ground.starts().empty() || tally.count == 0)
            return;
        const GridIndex grid = firstOfFamily(m_game, family).first;
        const auto isWanted = [&](const TileKind &tile) { return tile.isOrHolds(family); };
        const CellSet cells = tally.count == 1 ? CellSet(Rect{tally.last, {1, 1}})
                                               : cellsWhere(m_level, grid, isWanted);
        const CellSet cutOff = filtered(cells, [&](Point p) {
            // Something solid is reached by standing beside it.
            const auto isBeside = [&](Direction way) {
                return m_level.size().contains(p + offset(way))
                       && ground.isReached(p + offset(way));
            };
            return ground.isSolid(p) ? std::ranges::none_of(allDirections, isBeside)
                                     : !ground.isReached(p);
        });
        if (cutOff.isEmpty())
            return;
        const Point place = cutOff.spans().front().start();
        m_problems.push_back({.code = "unreachable",
                              .message = Tr::tr("No way leads from the start to %1 × %2.")
                                             .arg(cutOff.count())
                                             .arg(familyName(m_game, family)),
                              .at = place,
                              .grid = grid,
                              .fix = Fix{Tr::tr("Dig a way there"), [place](Level &level) {
                                             digThrough(level, Ground(level).wallsBefore(place));
                                         }}});
    }

    const Level &m_level;
    const Game &m_game;
    const Requirements &m_requirements;
    Census m_census;
    Problems m_problems;
};

} // namespace

Problems checkLevel(const Level &level, const Requirements &requirements)
{
    return LevelCheck(level, requirements).run();
}

} // namespace tw::described
