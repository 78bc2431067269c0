#include "io/formats/scheme/faintness.h"

#include "model/base/tr.h"
#include "model/scheme/adjust.h"

#include <set>

namespace tw::scheme {
namespace {

/// Less than half of the least distance that the game's own schemes keep.
constexpr double leastDistance = 0.12;

constexpr std::array<std::pair<const char *, const char *>, 4> hazardsAndGrounds{
    {{"Enemies", "Background"},
     {"Enemies", "Background Pattern"},
     {"Enemies", "Background In Darkness"},
     {"Enemy Warnings", "Background"}}};

/// The pairs of keywords that one file has been warned of.
using Warned = std::set<std::pair<QString, QString>>;

void addFaintHazards(const Scheme &scheme, const Scope &scope, Warned &warned, Problems &problems)
{
    const Source own = scope.overrideName.isEmpty() ? Source::Chapter : Source::Override;
    for (const auto &[hazard, ground] : hazardsAndGrounds) {
        const Resolved front = scheme.resolve(*findKeyword(hazard), scope);
        const Resolved back = scheme.resolve(*findKeyword(ground), scope);
        if (!front.isSet() || !back.isSet() || (front.source != own && back.source != own)
            || apparentDistance(std::get<Colour>(*front.setting).rgb(),
                                std::get<Colour>(*back.setting).rgb())
                   >= leastDistance)
            continue;
        const Resolved &culprit = front.source == own ? front : back;
        QString message =
            Tr::tr("\"%1\" is hard to tell from \"%2\", so players may not see the danger.")
                .arg(hazard, ground);
        if (front.source != back.source)
            message += u' '
                       + Tr::tr("That holds if the level is in the chapter %1.")
                             .arg(chapterName(scope.chapter));
        if (warned.insert({hazard, ground}).second) {
            problems.push_back({.code = "faint-hazard",
                                .severity = Severity::Warning,
                                .message = message,
                                .file = culprit.file,
                                .line = culprit.line});
        }
    }
}

} // namespace

Problems faintHazards(const Scheme &scheme)
{
    Problems problems;
    for (const Chapter chapter : allChapters) {
        Warned warned;
        addFaintHazards(scheme, {chapter}, warned, problems);
    }
    for (const QString &name : scheme.overrideNames()) {
        Warned warned;
        for (const Chapter chapter : allChapters)
            addFaintHazards(scheme, {chapter, name}, warned, problems);
    }
    return problems;
}

} // namespace tw::scheme
