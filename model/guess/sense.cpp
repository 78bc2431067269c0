#include "model/guess/sense.h"

#include <QHash>
#include <QRegularExpression>

namespace tw {
namespace {

const QStringList &creatureWords()
{
    static const QStringList words{"enemy", "mob",      "monster", "boss",  "blob",
                                   "slime", "skeleton", "zombie",  "ghost", "goblin",
                                   "orc",   "wolf",     "archer",  "bat",   "spider"};
    return words;
}

const QHash<QString, Sense> &sensesByWord()
{
    static const QHash<QString, Sense> senses = [] {
        // In the order of `Sense`.
        constexpr std::array lists{
            "decor decoration decorative deco decal detail shadow shading background backdrop bg "
            "parallax sky cloud overlay over overhead above foreground fg roof canopy light "
            "lighting",
            "hazard spike trap lava danger deadly kill damage",
            "start starting spawn spawnpoint player hero entrance",
            "exit goal finish",
            "floor walkable passable path road bridge dock ladder stair door doorway gate air "
            "empty",
            "wall solid collision collide collider collidable blocked blocking blocker obstacle "
            "barrier impassable unwalkable platform static bound boundary",
            "coin gem diamond key item pickup collectible collectable chest treasure loot apple "
            "fruit heart potion powerup gold money ruby",
            "brick block rock boulder cliff mountain water sea ocean river lake tree fence hedge "
            "pillar building house",
            "ground terrain land base bottom"};
        QHash<QString, Sense> all;
        for (std::size_t i = 0; i < lists.size(); ++i) {
            for (const QString &word : QString(lists[i]).split(u' '))
                all[word] = static_cast<Sense>(i);
        }
        for (const QString &word : creatureWords())
            all[word] = Sense::Hazard;
        return all;
    }();
    return senses;
}

QString singular(QString word)
{
    if (word.endsWith("ies"))
        return word.chopped(3) + u'y';
    if (word.size() > 3 && word.endsWith(u's') && !word.endsWith("ss"))
        word.chop(1);
    return word;
}

std::optional<Sense> senseOfWord(const QStringList &words, qsizetype index)
{
    // By itself or in "level end" it is the exit. In "wall end" it is not.
    static const QStringList ofLevel{"end",   "level", "stage", "game",
                                     "point", "zone",  "flag",  "trigger"};
    if (words[index] == u"end"
        && std::ranges::all_of(words, [](const QString &word) { return ofLevel.contains(word); }))
        return Sense::Exit;
    // A "coin spawn" is where a coin appears.
    const auto isPickUp = [](const QString &word) {
        return sensesByWord().value(word, Sense::Ground) == Sense::PickUp;
    };
    if (words[index].startsWith(u"spawn") && std::ranges::any_of(words, isPickUp))
        return {};
    const auto found = sensesByWord().constFind(words[index]);
    if (found == sensesByWord().cend())
        return {};
    const bool followsVerb = QStringList{"is", "has"}.contains(words.value(index - 1));
    if (!QStringList{"no", "non", "not"}.contains(words.value(index - (followsVerb ? 2 : 1))))
        return *found;
    if (*found == Sense::Wall)
        return Sense::Passage;
    return words[index].endsWith("able") && *found == Sense::Passage ? std::optional(Sense::Wall)
                                                                     : std::nullopt;
}

} // namespace

QStringList wordsOf(const QString &name)
{
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+");
    constexpr qsizetype longestName = 200;
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(name.left(longestName)))
        words.append(singular(match.captured().toLower()));
    return words;
}

bool namesACreature(const QStringList &names)
{
    return std::ranges::any_of(wordsOf(names.join(u' ')),
                               [](const QString &word) { return creatureWords().contains(word); });
}

std::optional<Sense> senseOf(const QStringList &names)
{
    std::optional<Sense> surest;
    for (const QString &name : names) {
        const QStringList words = wordsOf(name);
        for (qsizetype i = 0; i < words.size(); ++i) {
            if (const std::optional<Sense> sense = senseOfWord(words, i))
                surest = std::min(*sense, surest.value_or(*sense));
        }
    }
    return surest;
}

} // namespace tw
