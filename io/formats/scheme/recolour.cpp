#include "io/formats/scheme/recolour.h"

namespace tw::scheme {

std::vector<Place> coloursIn(const Scheme &scheme, const Scope &scope)
{
    std::vector<Place> places;
    for (const Keyword &keyword : allKeywords()) {
        const Resolved value = scheme.resolve(keyword, scope);
        if (keyword.kind == Kind::Colour && value.setting
            && (scope.overrideName.isEmpty() || value.source == Source::Override))
            places.push_back({&keyword, scope});
    }
    return places;
}

std::vector<Place> allColoursIn(const Scheme &scheme)
{
    std::vector<Place> places;
    for (const Chapter chapter : allChapters) {
        if (scheme.has({chapter}))
            std::ranges::copy(coloursIn(scheme, {chapter}), std::back_inserter(places));
    }
    for (const QString &name : scheme.overrideNames())
        std::ranges::copy(coloursIn(scheme, {.overrideName = name}), std::back_inserter(places));
    return places;
}

Result<int> recolour(Scheme &scheme, const std::vector<Place> &places, const ColourChange &change)
{
    // Several places may lead to one line of an override, which must change only once.
    const Scheme before = scheme;
    int count = 0;
    for (const Place &place : places) {
        const std::optional<Colour> colour = before.resolve(*place.keyword, place.scope).colour();
        if (!colour)
            continue;
        const Colour next = change(*colour);
        if (next.rgb() == colour->rgb())
            continue;
        if (const Status set = scheme.set(*place.keyword, place.scope, next); !set)
            return set.error();
        ++count;
    }
    return count;
}

} // namespace tw::scheme
