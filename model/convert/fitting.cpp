
#include "model/convert/completion.h"
#include "model/edit/regions.h"
#include "model/fit/fit.h"

#include <set>

namespace tw {
namespace {

/// Where the source's game sends the player, if that is no tile or entity: JCrawl's key, say.
std::optional<Point> goalOf(const FlatMap &source)
{
    if (!source.level)
        return {};
    const Level &level = *source.level;
    for (const Guide &guide : level.game->guides(level)) {
        if (guide.kind != Guide::Kind::Goal)
            continue;
        if (const auto reached = level.game->reachable(level);
            reached && reached->contains(guide.to))
            return guide.to;
    }
    return {};
}

/// The source's starts and exits. They stay open and joined even if the game has no such things.
std::vector<Point> landmarksOf(const FlatMap &source)
{
    std::vector<Point> landmarks;
    const auto consider = [&](const Placed &placed) {
        const std::optional<Role> role = source.things[placed.thing].role;
        if ((role == Role::Start || role == Role::Exit) && source.cells.contains(placed.at))
            landmarks.push_back(placed.at);
    };
    source.cells.forEachRun([&](Point start, int, Cell) { consider(source.placedAt(start)); });
    std::ranges::for_each(source.objects, consider);
    return landmarks;
}

void putExitAt(Point goal, Conversion &conversion)
{
    Level &level = conversion.level;
    const GridSpec &spec = level.schema->grid();
    const auto exit = std::ranges::find(spec.tiles, Role::Exit, &TileKind::role);
    const auto isExit = [&](Cell cell) { return spec.tileOf(cell) == &*exit; };
    if (exit == spec.tiles.end() || level.grid().at(goal) != spec.blank
        || cellsHolding(level.grid(), isExit).count() > 0)
        return;
    level.grid().set(goal, exit->cell);
    LossTally place;
    place.add(goal);
    place.report(conversion.losses, Loss::Kind::Added, exit->name);
}

/// For a loss that was reported before the scaling, when source and result were of one size.
void scaleResultSide(Loss &loss, const Scaling &scaling)
{
    if (loss.kind != Loss::Kind::Added) {
        loss.after = scaling.apply(loss.before);
        return;
    }
    for (Point &place : loss.places)
        place = scaling.apply(place);
    loss.after = scaling.apply(loss.after);
}

/// For one that was reported after it, in cells of the result.
void scaleSourceSide(Loss &loss, const Scaling &backwards)
{
    loss.before = backwards.apply(loss.before);
    for (Point &place : loss.places)
        place = loss.kind == Loss::Kind::Added ? place : backwards.apply(place);
    std::set<Point> listed;
    std::erase_if(loss.places, [&](Point place) { return !listed.insert(place).second; });
}

} // namespace

void fitAndComplete(const FlatMap &source, const ConversionOptions &options, Conversion &conversion)
{
    std::vector<Point> landmarks = landmarksOf(source);
    if (const std::optional<Point> goal = goalOf(source)) {
        landmarks.push_back(*goal);
        putExitAt(*goal, conversion);
    }
    const Size size = fittedSize(*options.mapping.to, source.cells.size(), options.size);
    Fitted fit = fitted(conversion.level, size, std::move(landmarks));
    fit.level.notes.movePlaces([&](Point place) { return fit.scaling.apply(place); });
    Losses losses = std::move(fit.losses);
    std::ranges::move(conversion.losses, std::back_inserter(losses));
    for (Loss &loss : losses)
        scaleResultSide(loss, fit.scaling);

    Conversion completed{std::move(fit.level), {{}, size}};
    completeAndReport(completed, mendErrors);
    const Scaling backwards = fit.scaling.inverse();
    for (Loss &loss : completed.losses) {
        scaleSourceSide(loss, backwards);
        losses.push_back(std::move(loss));
    }
    conversion = {std::move(completed.level), source.cells.bounds(), std::move(losses),
                  fit.scaling};
}

} // namespace tw
