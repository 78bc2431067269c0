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

/// "Level 3: ..." for one level of several, "Levels 3, 7: ..." for a few, and then "In 9 levels:
/// ...".
QString placedIn(const std::set<Slot> &concerned, const Bank &bank, const QString &text)
{
    constexpr std::size_t mostNamed = 5;
    if (concerned.empty() || (bank.levels.size() == 1 && bank.find(*concerned.begin())))
        return asSentence(text);
    if (concerned.size() == 1)
        return Tr::tr("%1: %2").arg(slotName(*concerned.begin()), text);
    if (concerned.size() > mostNamed)
        return Tr::tr("%1: %2").arg(Tr::tr("In %1 levels").arg(concerned.size()), text);
    QStringList numbers;
    for (const Slot slot : concerned)
        numbers.append(slot == Slot::Menu ? slotName(slot) : QString::number(numberOf(slot)));
    return Tr::tr("Levels %1: %2").arg(numbers.join(", "), text);
}

/// Of the level that a loss of cells is in. Nothing if that whole level is left behind.
std::optional<Size> resultingSize(const Bank &bank, const Loss &loss)
{
    const LevelRef *level = loss.slot ? bank.find(*loss.slot) : nullptr;
    if (loss.slot && !level && bank.levels.size() > 1)
        return {};
    level = level || bank.levels.empty() ? level : &bank.levels.begin()->second;
    const DecodedLevel held = level && !loss.before.isEmpty() ? level->hold() : nullptr;
    return held && *held ? (*held)->size() : Size();
}

/// The same loss in all levels.
struct Total
{
    Loss loss;
    Finding finding;
    std::int64_t percentLeft = 0; ///< Where it is a shrinking.
};

/// One line for levels of all sizes. `shrunk` begins with those that keep the least.
Finding shrinkingOf(const std::vector<const Total *> &shrunk, const Bank &bank)
{
    Finding all = shrunk.front()->finding;
    for (const Total *each : shrunk)
        all.concerned.insert(each->finding.concerned.begin(), each->finding.concerned.end());
    if (shrunk.size() > 1 && all.example) {
        all.text = Tr::tr("at most %1 % of the cells are left, and in %2 only %3 %")
                       .arg(QString::number(shrunk.back()->percentLeft), slotName(*all.example),
                            QString::number(shrunk.front()->percentLeft));
    }
    all.text = placedIn(all.concerned, bank, all.text);
    return all;
}

std::vector<Finding> totalsOf(const BankConversion &conversion)
{
    std::vector<Total> totals;
    std::map<std::tuple<Tone, Loss::Kind, QString>, std::size_t> indices;
    for (const Loss &loss : conversion.losses) {
        const std::optional<Size> size = resultingSize(conversion.bank, loss);
        const Tone tone = size ? toneOf(loss, *size) : Tone::Bad;
        const auto [entry, isNew] = indices.insert({{tone, loss.kind, loss.what}, totals.size()});
        Total &total = isNew ? totals.emplace_back(Total{loss, {.tone = tone, .what = loss.what}})
                             : totals[entry->second];
        if (isNew && size && isShrinking(loss) && size->area() < loss.before.count()) {
            total.percentLeft = std::max<std::int64_t>(1, 100 * size->area() / loss.before.count());
            total.finding.text = Tr::tr("only %1 % of the cells are left: %2 becomes %3")
                                     .arg(QString::number(total.percentLeft),
                                          sizeText(loss.before.bounds().size), sizeText(*size));
        } else if (!isNew && (!loss.places.empty() || loss.count > 1)) {
            total.loss.count += loss.count;
            total.loss.places.clear();
        }
        if (loss.slot)
            total.finding.concerned.insert(*loss.slot);
    }
    std::ranges::stable_sort(totals, {}, &Total::percentLeft);
    std::vector<Finding> findings;
    std::map<Tone, std::vector<const Total *>> shrunk;
    for (Total &total : totals) {
        total.finding.example = std::exchange(total.loss.slot, {});
        if (total.percentLeft > 0) {
            shrunk[total.finding.tone].push_back(&total);
            continue;
        }
        total.finding.text =
            placedIn(total.finding.concerned, conversion.bank, lossText(total.loss));
        findings.push_back(total.finding);
    }
    for (const auto &entry : shrunk)
        findings.insert(findings.begin(), shrinkingOf(entry.second, conversion.bank));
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
                                concerned,
                                *concerned.begin()});
    };
    add(verdicts.impossible, Tr::tr("cannot be won. %1"));
    add(verdicts.faulty, Tr::tr("has an error. %1"));
    std::ranges::move(totalsOf(conversion), std::back_inserter(findings));
    std::ranges::stable_sort(findings, {}, [](const Finding &each) { return rankOf(each.tone); });
    return findings;
}

} // namespace tw
