
#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/base/wave.h"
#include "model/check/propertyrange.h"
#include "model/games/snakepp/game.h"

#include <bitset>
#include <unordered_map>

namespace tw::snakepp {
namespace {

/// A photograph has millions of colours; past this many, the rest are reported together.
constexpr std::size_t mostColoursListed = 1000;

struct Tally
{
    int count = 0;
    Point first;
    Point last;

    void add(Point at)
    {
        if (count++ == 0)
            first = at;
        last = at;
    }
};

/// All that the checks need from the cells, gathered in one pass.
struct ColourCounts
{
    std::array<Tally, tileCount> tiles;
    std::array<Tally, 256> appleGates;
    std::unordered_map<Cell, Tally> unknownColours;
    /// By a colour's low bits. It spares most of a photograph's pixels a search of that map.
    std::bitset<0x10000> mayBeListed;
    Tally unlistedColours;

    Tally transparent;

    const Tally &of(Tile tile) const { return tiles[static_cast<std::size_t>(tile)]; }

    void add(Point at, Cell cell, std::optional<Tile> tile)
    {
        if (!tile) {
            auto hint = mayBeListed[bitsOf(cell) % mayBeListed.size()];
            const bool isListed = unknownColours.size() < mostColoursListed
                                  || (hint && unknownColours.contains(opaque(cell)));
            hint = hint || isListed;
            (isListed ? unknownColours[opaque(cell)] : unlistedColours).add(at);

            return;
        }
        tiles[static_cast<std::size_t>(*tile)].add(at);
        if (tile == Tile::AppleGate)
            appleGates[applesWanted(cell)].add(at);
        if (cell != opaque(cell) && tile != Tile::Blank)
            transparent.add(at);
    }
};

/// Leaves out Blank and Wall, which no check counts. One test covers both, since a branch between
/// the two would be mispredicted at every wall's edge.
ColourCounts countColours(const Grid &grid)
{
    ColourCounts counts;
    Memo tileNamedBy([](std::uint32_t bits) { return namedTile(Cell{bits}); });
    for (int y = 0; y < grid.height(); ++y) {
        for (int left = 0; left < grid.width(); left += Grid::chunkSide) {
            const std::span<const Cell> cells = grid.segment({left, y});
            for (const Cell &cell : cells) {
                const auto bits = static_cast<std::uint32_t>(cell);
                if (bits != (bits & 1U) * 0xffffffU)
                    counts.add({left + static_cast<int>(&cell - cells.data()), y}, cell,
                               tileNamedBy(bits));
            }
        }
    }
    return counts;
}

/// The tile that a colour which is none was meant to be, or a gate that the game can read.
Cell meantColour(Cell cell)
{
    if (const std::optional<Tile> tile = namedTile(cell))
        return tile == tileOf(cell) ? cell : cellFor(Tile::AppleGate, mostApplesPerGate);
    return colourMeantBy(game().grid(), opaque(cell)).value_or(cell);
}

Fix recolouring(const QString &label, const std::function<Cell(Cell)> &replacement)
{
    return {label, [replacement](Level &level) {
                Memo replacementOf([&](std::uint32_t bits) { return replacement(Cell{bits}); });
                level.grid().replaceEach([&](Cell cell) { return replacementOf(bitsOf(cell)); });
            }};
}

Fix replacing(const QString &label, Cell colour, Cell replacement)
{
    static const auto allColours = sweepOf(recolouring({}, meantColour).edit);
    Fix fix =
        recolouring(label, [=](Cell cell) { return opaque(cell) == colour ? replacement : cell; });
    fix.sweep = allColours;
    return fix;
}

void checkSeveralStarts(const Tally &starts, Cell kept, Problems &problems)
{
    if (starts.count < 2)
        return;
    const LevelEdit clearAll =
        std::get<LevelEdit>(recolouring({}, [](Cell cell) {
                                return tileOf(cell) == Tile::Start ? cellFor(Tile::Blank) : cell;
                            }).edit);
    problems.push_back({.code = "several-starts",
                        .severity = Severity::Warning,
                        .message = Tr::tr("There are %1 Starts. Only the last, at %2, %3, counts.")
                                       .arg(starts.count)
                                       .arg(starts.last.x)
                                       .arg(starts.last.y),
                        .at = starts.first,
                        .fix = Fix{Tr::tr("Keep the one that counts"), [=](Level &level) {
                                       clearAll(level);
                                       level.grid().set(starts.last, kept);
                                   }}});
}

void checkStart(const Level &level, const Tally &starts, Problems &problems)
{
    if (starts.count == 0) {
        problems.push_back({.code = "no-start",
                            .message = Tr::tr("There is no Start, so the snake begins in the "
                                              "bottom-left cell.")});
        return;
    }
    const Point at = starts.last;
    checkSeveralStarts(starts, level.grid().at(at), problems);
    const SnakePlay snake(setupOf(level, {at, arrowOf(level.grid().at(at))}));
    if (snake.outcome() != Outcome::Lost)
        return;
    Problem problem{
        .code = "dies-at-start",
        .message = Tr::tr("The level is lost before the first move. %1").arg(snake.explainEnd()),
        .at = at,
        .rulesOutWinning = true};
    if (const auto side = freeSide(level, at); side && snake.death() == Death::HitTile) {
        problem.fix =
            Fix{Tr::tr("Turn the Start %1").arg(directionName(*side)),
                [=](Level &edited) { edited.grid().set(at, cellFor(Tile::Start, *side)); }};
    }
    problems.push_back(problem);
}

void checkGates(const ColourCounts &counts, Problems &problems)
{
    const int apples = counts.of(Tile::Apple).count;
    for (int wanted = 1; wanted <= mostApplesPerGate; ++wanted) {
        if (counts.appleGates[wanted].count == 0 || wanted <= apples)
            continue;
        problems.push_back(
            {.code = "not-enough-apples",
             .severity = Severity::Warning,
             .message = Tr::tr("A gate wants %n apple(s), but the level has %1.", nullptr, wanted)
                            .arg(apples),
             .at = counts.appleGates[wanted].first});
    }
    const Tally &gates =
        counts.of(counts.of(Tile::GateWhileOn).count > 0 ? Tile::GateWhileOn : Tile::GateWhileOff);
    if (gates.count > 0 && counts.of(Tile::Switch).count == 0) {
        problems.push_back({.code = "gate-without-switch",
                            .severity = Severity::Warning,
                            .message = Tr::tr("There are on/off gates but no Switch to work them."),
                            .at = gates.first});
    }
}

void checkHighGates(const ColourCounts &counts, Problems &problems)
{
    for (int wanted = mostApplesPerGate + 1; wanted < std::ssize(counts.appleGates); ++wanted) {
        if (counts.appleGates[wanted].count == 0)
            continue;
        problems.push_back(
            {.code = "apple-gate-too-high",
             .severity = Severity::Warning,
             .message =
                 Tr::tr("An Apple Gate wants %1 apples. The game reads more than 3 as Blank.")
                     .arg(wanted),
             .at = counts.appleGates[wanted].first,
             .fix = replacing(Tr::tr("Set it to 3"), cellFor(Tile::AppleGate, wanted),
                              cellFor(Tile::AppleGate, mostApplesPerGate))});
    }
}

void checkColours(const ColourCounts &counts, Problems &problems)
{
    std::vector<std::pair<Cell, Tally>> colours(counts.unknownColours.begin(),
                                                counts.unknownColours.end());
    std::ranges::sort(colours, {}, [](const auto &colour) { return colour.second.first; });
    for (const auto &[colour, tally] : colours) {
        Problem problem{.code = "unknown-colour",
                        .severity = Severity::Warning,
                        .message = Tr::tr("The colour %1 (%n pixel(s)) is no tile: the game sees "
                                          "Blank.",
                                          nullptr, tally.count)
                                       .arg(game().grid().cellText(colour)),
                        .at = tally.first};
        if (const std::optional<Cell> meant = colourMeantBy(game().grid(), colour))
            problem.fix = replacing(
                Tr::tr("Make it %1").arg(game().describe(*meant, GridIndex::Main)), colour, *meant);
        problems.push_back(problem);
    }
    if (counts.unlistedColours.count > 0) {
        problems.push_back({.code = "unknown-colour",
                            .severity = Severity::Warning,
                            .message = Tr::tr("Still more colours (%n pixel(s)) are no tiles.",
                                              nullptr, counts.unlistedColours.count),
                            .at = counts.unlistedColours.first});
    }
}

void checkTransparency(const ColourCounts &counts, Problems &problems)
{
    if (counts.transparent.count == 0)
        return;
    problems.push_back(
        {.code = "transparent-pixel",
         .severity = Severity::Warning,
         .message = Tr::tr("The game ignores transparency, so it plays %n see-through pixel(s) as "
                           "ordinary tiles.",
                           nullptr, counts.transparent.count),
         .at = counts.transparent.first,
         .fix = recolouring(Tr::tr("Make them opaque"), [](Cell cell) {
             return namedTile(cell).value_or(Tile::Blank) == Tile::Blank ? cell : opaque(cell);
         })});
}

void checkValues(const Level &level, Problems &problems)
{
    for (const char *key : {speedKey, lengthKey}) {
        const FieldSpec &spec = *game().property(key);
        if (level.property<int>(key) >= spec.minimum)
            continue;
        problems.push_back(
            {.code = "bad-value",
             .message =
                 Tr::tr("%1 is %2, but must be at least 1.").arg(key).arg(level.property<int>(key)),
             .file = dataFile,
             .fix = Fix{Tr::tr("Set it to %1").arg(valueToText(spec.defaultValue)),
                        [&spec](Level &edited) { edited.properties[spec.key] = spec.defaultValue; },
                        QString("\"%1 = %2\"").arg(key).arg(level.property<int>(key))}});
    }
}

void checkMusic(const Level &level, Problems &problems)
{
    const auto music = findIgnoringCase(level.attachments, musicFile);
    if (music == level.attachments.end())
        return;
    const Result<Wave> wave = readWave(music->second);
    if (wave && !wave->overstatesSize && !wave->isExtensible)
        return;
    Problem problem{.code = "music-format", .file = music->first};
    if (const Result<QByteArray> start = music->second.readPart(0, 1); !start) {
        problem.code = unreadableCode;
        problem.message = start.error().cause;
    } else if (!wave) {
        problem.message = Tr::tr("The game cannot play the music. %1").arg(wave.error().cause);
    } else {
        problem.message = wave->overstatesSize
                              ? Tr::tr("The music's header promises more sound than the file "
                                       "holds, which crashes the game at start.")
                              : Tr::tr("The music has a WAVE_FORMAT_EXTENSIBLE header, which "
                                       "crashes the game at start on Java 8.");
        problem.fix =
            Fix{Tr::tr("Rewrite its header"), [name = music->first](Level &edited) {
                    if (const Result<Blob> plain = withPlainHeader(edited.attachments[name]))
                        edited.attachments[name] = *plain;
                }};
    }
    problems.push_back(problem);
}

} // namespace

Problems checkLevel(const Level &level, Purpose purpose)
{
    const ColourCounts counts = countColours(level.grid());

    Problems problems;
    checkValues(level, problems);
    if (purpose == Purpose::Played) {
        checkStart(level, counts.of(Tile::Start), problems);
        if (counts.of(Tile::End).count == 0) {
            problems.push_back({.code = "no-end",
                                .message = Tr::tr("There is no End, so the level cannot be won."),
                                .rulesOutWinning = true});
        }
        checkGates(counts, problems);
    }
    checkMusic(level, problems);
    checkHighGates(counts, problems);
    checkTransparency(counts, problems);
    checkColours(counts, problems);
    return problems;
}

} // namespace tw::snakepp
