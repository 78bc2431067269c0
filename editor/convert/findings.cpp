#include "editor/convert/findings.h"

#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDeadlineTimer>

namespace tw {
namespace {

constexpr Seconds solvingOfOne{1.5};
constexpr std::chrono::seconds solvingOfAll{10};

/// A loss that takes in the whole level, and names no place in it.
bool isShrinking(const Loss &loss)
{
    return loss.kind == Loss::Kind::Changed && loss.places.empty() && !loss.before.isEmpty();
}

int rankOf(Tone tone)
{
    constexpr std::array order{Tone::Bad, Tone::Warning, Tone::Unknown, Tone::Good};
    return static_cast<int>(std::ranges::find(order, tone) - order.begin());
}

QString asSentence(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

/// "Level 3: ..." for one level of several, and "In 4 levels: ..." for more.
QString placedIn(const std::set<Slot> &concerned, const Bank &bank, const QString &text)
{
    if (concerned.empty() || (bank.levels.size() == 1 && bank.find(*concerned.begin())))
        return asSentence(text);
    return Tr::tr("%1: %2").arg(concerned.size() == 1
                                    ? slotName(*concerned.begin())
                                    : Tr::tr("In %1 levels").arg(concerned.size()),
                                text);
}

Tone toneIn(const Bank &bank, const Loss &loss)
{
    if (loss.slot && !bank.find(*loss.slot) && bank.levels.size() > 1)
        return Tone::Warning; // the whole level is left behind
    const LevelRef *level = loss.slot ? bank.find(*loss.slot) : nullptr;
    level = level || bank.levels.empty() ? level : &bank.levels.begin()->second;
    const DecodedLevel held = level && !loss.before.isEmpty() ? level->hold() : nullptr;
    return toneOf(loss, held && *held ? (*held)->size() : Size());
}

std::vector<Finding> totalsOf(const BankConversion &conversion)
{
    std::vector<Finding> findings;
    std::vector<Loss> totals;
    std::map<std::tuple<Tone, Loss::Kind, QString>, std::size_t> indices;
    for (const Loss &loss : conversion.losses) {
        const Tone tone = toneIn(conversion.bank, loss);
        const auto [entry, isNew] = indices.insert({{tone, loss.kind, loss.what}, totals.size()});
        if (isNew) {
            totals.push_back(loss);
            findings.push_back({.tone = tone, .what = loss.what});
        } else if (Loss &total = totals[entry->second]; !loss.places.empty() || loss.count > 1) {
            total.count += loss.count;
            total.places.clear();
        }
        if (loss.slot)
            findings[entry->second].concerned.insert(*loss.slot);
    }
    for (std::size_t i = 0; i < totals.size(); ++i) {
        Loss &total = totals[i];
        total.slot.reset();
        QString text = lossText(total);
        if (isShrinking(total) && total.count == 1) {
            text = Tr::tr("%1, which leaves %2 % of them")
                       .arg(text, QString::number(std::max<std::int64_t>(
                                      1, 100 * total.after.count() / total.before.count())));
        }
        findings[i].text = placedIn(findings[i].concerned, conversion.bank, text);
    }
    return findings;
}

} // namespace

Tone toneOf(const Loss &loss, Size result)
{
    if (loss.kind == Loss::Kind::Added)
        return Tone::Good;
    if (isShrinking(loss))
        return 2 * result.area() <= loss.before.count() ? Tone::Bad : Tone::Warning;
    if (loss.kind == Loss::Kind::Dropped && !loss.before.isEmpty() && loss.count > result.area())
        return Tone::Bad;
    return loss.places.empty() ? Tone::Unknown : Tone::Warning;
}

Verdicts verdictsOn(const Bank &bank, const std::stop_token &stop)
{
    Verdicts verdicts;
    const QDeadlineTimer deadline(solvingOfAll);
    const auto judge = [&](Slot slot, const Level &level) {
        const Problems problems = level.game->check(level, purposeOf(slot));
        const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
        if (error != problems.end()) {
            verdicts.faulty[slot] = error->message;
            return;
        }
        const Solution found = level.game->solve(level, {.timeLimit = solvingOfOne, .stop = stop});
        if (found.verdict == Verdict::Impossible)
            verdicts.impossible[slot] = found.reason;
        verdicts.winnable += found.verdict == Verdict::Solved ? 1 : 0;
    };
    for (const auto &entry : bank.levels) {
        if (stop.stop_requested() || deadline.hasExpired())
            break;
        const Result<Level> level = entry.first == Slot::Menu ? Error() : entry.second.load();
        if (level)
            judge(entry.first, *level);
    }
    verdicts.unknown = bank.count() - verdicts.winnable
                       - static_cast<int>(verdicts.impossible.size() + verdicts.faulty.size());
    return verdicts;
}

std::vector<Finding> findingsOf(const BankConversion &conversion, const Verdicts &verdicts)
{
    std::vector<Finding> findings;
    const auto add = [&](const std::map<Slot, QString> &reasons, const QString &pattern) {
        std::map<QString, std::set<Slot>> alike;
        for (const auto &[slot, reason] : reasons)
            alike[reason].insert(slot);
        for (const auto &[reason, concerned] : alike)
            findings.push_back({Tone::Bad,
                                placedIn(concerned, conversion.bank, pattern.arg(reason)),
                                {},
                                concerned});
    };
    add(verdicts.impossible, Tr::tr("cannot be won. %1"));
    add(verdicts.faulty, Tr::tr("has an error. %1"));
    std::ranges::move(totalsOf(conversion), std::back_inserter(findings));
    std::ranges::stable_sort(findings, {}, [](const Finding &each) { return rankOf(each.tone); });
    return findings;
}

} // namespace tw
