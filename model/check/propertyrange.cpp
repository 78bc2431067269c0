#include "model/check/propertyrange.h"

#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {

int propertyInRange(const Level &level, const QString &key)
{
    const PropertySpec &spec = *level.game->property(key);
    return std::clamp(level.property<int>(key), spec.minimum, spec.maximum);
}

void bringPropertiesIntoRange(Level &level)
{
    for (auto &[key, value] : level.properties) {
        if (std::holds_alternative<int>(value))
            value = propertyInRange(level, key);
    }
}

Problems propertyRangeProblems(const Level &level)
{
    Problems problems;
    for (const PropertySpec &spec : level.game->info().properties) {
        if (const auto *text = std::get_if<QString>(&level.properties.at(spec.key));
            text && !spec.choices.isEmpty() && !spec.choices.contains(*text)) {
            problems.push_back({.code = "bad-value",
                                .message = Tr::tr("\"%1\" is \"%2\", but must be one of: %3.")
                                               .arg(spec.name, *text, spec.choices.join(", "))});
        }
        const int *value = std::get_if<int>(&level.properties.at(spec.key));
        if (!value || *value == propertyInRange(level, spec.key))
            continue;
        const int nearest = propertyInRange(level, spec.key);
        problems.push_back({.code = "bad-value",
                            .message = Tr::tr("\"%1\" is %2, but must be from %3 to %4.")
                                           .arg(spec.name)
                                           .arg(*value)
                                           .arg(spec.minimum)
                                           .arg(spec.maximum),
                            .fix = Fix{Tr::tr("Make it %1").arg(nearest),
                                       [key = spec.key, nearest](Level &edited) {
                                           edited.properties[key] = nearest;
                                       }}});
    }
    return problems;
}

} // namespace tw
