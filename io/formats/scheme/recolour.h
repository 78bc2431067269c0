#pragma once

#include "io/formats/scheme/scheme.h"

/// Changing many colours of a scheme at once.
namespace tw::scheme {

/// One value of a scheme.
struct Place
{
    const Keyword *keyword = nullptr;
    Scope scope;
};

/// The colours of a chapter, the game's known defaults among them. With an override, just those
/// that it sets itself.
std::vector<Place> coloursIn(const Scheme &scheme, const Scope &scope);
/// Those of every chapter and every override.
std::vector<Place> allColoursIn(const Scheme &scheme);

using ColourChange = std::function<Colour(Colour)>;
/// Says how many values have changed. A place that has no known colour is passed over.
Result<int> recolour(Scheme &scheme, const std::vector<Place> &places, const ColourChange &change);

} // namespace tw::scheme
