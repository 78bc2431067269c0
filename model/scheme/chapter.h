#pragma once

#include <QString>

#include <array>
#include <optional>

namespace tw::scheme {

enum class Chapter : std::uint8_t { Normal, Disco, Underwater, Bubblegum, Winter, Brain };

inline constexpr std::array allChapters{Chapter::Normal,    Chapter::Disco,  Chapter::Underwater,
                                        Chapter::Bubblegum, Chapter::Winter, Chapter::Brain};

/// As its file and the command line spell it. It is never translated.
QString chapterName(Chapter chapter);
QString chapterFileName(Chapter chapter);
/// By its name or its file's, in any letter case.
std::optional<Chapter> findChapter(const QString &name);

} // namespace tw::scheme
