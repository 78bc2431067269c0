#pragma once

#include "model/scheme/setting.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace tw::scheme {

enum class Group : std::uint8_t {
    Background,
    Walls,
    Player,
    Opponents,
    Objects,
    Characters,
    LevelSelect,
    Disco,
    Screen,
};

QString groupName(Group group);

/// What a slider should offer. It is no limit: a file may hold any number.
struct SliderRange
{
    double least = 0;
    double most = 1;
    double step = 0.01;
};

struct Keyword
{
    QString name; ///< Never translated.
    Kind kind = Kind::Colour;
    Group group = Group::Background;
    const char *untranslatedMeaning = "";
    std::optional<Setting> defaultSetting; ///< None where the game's is not known.
    SliderRange range;                     ///< Of a number, or each part of a vector.

    QString meaning() const;
};

/// Group by group.
const std::vector<Keyword> &allKeywords();
/// As the game finds it: spaces do not count, and letter case does. Null if there is none.
const Keyword *findKeyword(const QString &text);
/// The keywords within two edits of `text`, case and spaces aside; of those, only the nearest.
std::vector<const Keyword *> keywordsNear(const QString &text, std::optional<Kind> kind = {});

enum class Chapter : std::uint8_t { Normal, Disco, Underwater, Bubblegum, Winter, Brain };

inline constexpr std::array allChapters{Chapter::Normal,    Chapter::Disco,  Chapter::Underwater,
                                        Chapter::Bubblegum, Chapter::Winter, Chapter::Brain};

/// As its file and the command line spell it. It is never translated.
QString chapterName(Chapter chapter);
QString chapterFileName(Chapter chapter);
/// By its name or its file's, in any letter case.
std::optional<Chapter> findChapter(const QString &name);

} // namespace tw::scheme
