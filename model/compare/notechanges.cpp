#include "model/compare/notechanges.h"

#include "model/base/jsontext.h"

namespace tw {

namespace {

QString backgroundWords(std::optional<Cell> background)
{
    return background ? QString::number(bitsOf(*background), 16) : Tr::tr("not set");
}

QString textOrRemoved(const std::optional<QString> &text)
{
    return text ? inQuotes(*text) : Tr::tr("removed");
}

/// Goes key by key where both sides have changed the list, and keeps the order of ours.
template<typename Item, typename Key>
std::vector<Item> mergedItems(const Three<std::vector<Item>> &lists, Key keyOf, QString Item::*text,
                              const QString &subject, Conflicts &conflicts)
{
    if (!lists.clashes())
        return lists.merged();
    const auto texts = lists.map([&](const std::vector<Item> &items) {
        std::map<std::invoke_result_t<Key, Item>, QString> byKey;
        for (const Item &item : items)
            byKey[keyOf(item)] += item.*text;
        return byKey;
    });
    std::vector<Item> merged = mergedList(lists);
    for (const Item &item : merged) {
        const auto own = texts.map([&](const auto &byKey) { return valueIn(byKey, keyOf(item)); });
        if (own.clashes() && item.*text == (own.ours ? own.ours : own.theirs))
            pick(own, subject, textOrRemoved, conflicts, item.at);
    }
    return merged;
}

/// A level has one win of each winner. Either side's will do, since a test replays it.
std::vector<RecordedWin> mergedWins(const Three<std::vector<RecordedWin>> &wins)
{
    std::vector<RecordedWin> merged = mergedList(wins);
    std::erase_if(merged, [&](const RecordedWin &win) {
        const auto own = std::ranges::find(wins.ours, win.winner, &RecordedWin::winner);
        return own != wins.ours.end() && std::ranges::count(wins.base, *own) == 0
               && std::ranges::count(wins.ours, win) == 0;
    });
    return merged;
}

} // namespace

std::vector<NoteChange> changesBetween(const Notes &before, const Notes &after)
{
    std::vector<NoteChange> changes;
    const auto compare = [&](const char *key, auto member, const QString &subject, auto words) {
        if (before.*member != after.*member)
            changes.push_back(
                {key, Tr::tr("%1 was %2 and is %3")
                          .arg(subject, words(before.*member), words(after.*member))});
    };
    compare("name", &Notes::name, Tr::tr("The name"), inQuotes);
    compare("status", &Notes::readiness, Tr::tr("The status"), readinessName);
    compare("note", &Notes::text, Tr::tr("The note"), inQuotes);
    compare("background", &Notes::background, Tr::tr("The background"), backgroundWords);
    if (before.markers != after.markers)
        changes.push_back({"markers", Tr::tr("The markers differ")});
    if (before.accepted != after.accepted)
        changes.push_back({"accepted", Tr::tr("The accepted warnings differ")});
    if (before.wins != after.wins)
        changes.push_back({"wins", Tr::tr("The recorded wins differ")});
    QStringList unknown = before.unknown.keys() + after.unknown.keys();
    unknown.removeDuplicates();
    for (const QString &key : std::as_const(unknown)) {
        if (before.unknown.value(key) != after.unknown.value(key))
            changes.push_back({key, Tr::tr("Replaced: %1").arg(inQuotes(key))});
    }
    return changes;
}

Notes mergedNotes(const Three<Notes> &notes, Conflicts &conflicts)
{
    const auto placeOf = [](const Marker &marker) { return marker.at; };
    const auto warningOf = [](const Acceptance &each) { return std::pair(each.code, each.at); };
    return {
        pick(notes.map(&Notes::name), Tr::tr("The name"), inQuotes, conflicts),
        pick(notes.map(&Notes::readiness), Tr::tr("The status"), readinessName, conflicts),
        pick(notes.map(&Notes::text), Tr::tr("The note"), inQuotes, conflicts),
        mergedItems(notes.map(&Notes::markers), placeOf, &Marker::text, Tr::tr("The marker"),
                    conflicts),
        mergedItems(notes.map(&Notes::accepted), warningOf, &Acceptance::reason,
                    Tr::tr("The reason for accepting a warning"), conflicts),
        pick(notes.map(&Notes::background), Tr::tr("The background"), backgroundWords, conflicts),
        mergedWins(notes.map(&Notes::wins)),
        mergedKeys(notes.map(&Notes::unknown), conflicts)};
}

QJsonObject mergedKeys(const Three<QJsonObject> &objects, Conflicts &conflicts)
{
    const auto words = [](const QJsonValue &value) {
        return value.isUndefined() ? Tr::tr("removed") : QString::fromUtf8(jsonText(value));
    };
    QStringList keys = objects.ours.keys() + objects.theirs.keys();
    keys.removeDuplicates();
    QJsonObject merged;
    for (const QString &key : std::as_const(keys)) {
        // An undefined value leaves the key out.
        merged.insert(key,
                      pick(objects.map([&](const QJsonObject &each) { return each.value(key); }),
                           inQuotes(key), words, conflicts));
    }
    return merged;
}

} // namespace tw
