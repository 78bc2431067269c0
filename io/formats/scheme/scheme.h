#pragma once

#include "io/formats/scheme/schemefile.h"
#include "model/scheme/keywords.h"

namespace tw::scheme {

constexpr QLatin1StringView previewFile("Preview.png");
constexpr Size previewSize{960, 540};

/// A chapter, alone or as one level's override changes it. Edits go to the override if it has one.
struct Scope
{
    Chapter chapter = Chapter::Normal;
    QString overrideName;
};

/// Where a keyword's value comes from. `Unknown` is a default of the game's that nobody knows.
enum class Source : std::uint8_t { Unknown, Default, Chapter, Override };

struct Resolved
{
    Source source = Source::Unknown;
    std::optional<Setting> setting; ///< A colour keeps the notation of its line.
    QString file;                   ///< With `line`, where a file sets it.
    std::optional<int> line;

    bool isSet() const { return source == Source::Chapter || source == Source::Override; }
    /// Nothing unless the setting is a colour.
    std::optional<Colour> colour() const
    {
        const Colour *value = setting ? std::get_if<Colour>(&*setting) : nullptr;
        return value ? std::optional(*value) : std::nullopt;
    }
};

/// The files of one scheme folder and what they mean. A value, and cheap to copy.
class Scheme
{
public:
    /// This scheme with other files. Those that stay the same are not read again.
    Result<Scheme> withFiles(FileSet files) const;

    /// Every file of the folder, the user's own too.
    const FileSet &files() const { return m_files; }
    /// The chapters and overrides, by path.
    const std::map<QString, std::shared_ptr<const SchemeFile>> &texts() const { return m_texts; }
    /// The file that edits go to, as it is spelt here or as a new one would be.
    QString pathOf(const Scope &scope) const;
    bool has(const Scope &scope) const { return m_texts.contains(pathOf(scope)); }
    QStringList overrideNames() const;
    std::optional<Blob> preview() const;

    Resolved resolve(const Keyword &keyword, const Scope &scope) const;
    /// For a look: nothing if the keyword has neither a value nor a known default.
    std::optional<Pixel> colour(const QString &keyword, const Scope &scope = {}) const;

    /// Changes only the winning value lines, and makes the file if there is none.
    Status set(const Keyword &keyword, const Scope &scope, const Setting &setting);
    /// Rewrites a colour's line in RGB or in HSV, where `set` would keep the line's notation.
    Status respell(const Keyword &keyword, const Scope &scope, Notation notation);
    /// Takes the keyword out of the scope's own file.
    Status unset(const Keyword &keyword, const Scope &scope);
    /// Gives the keyword in `to` the value that it has in `from`.
    Status copyValue(const Keyword &keyword, const Scope &from, const Scope &to);
    /// Copies every keyword. The comments and the order in `to` stay.
    Status copyChapter(const Scope &from, const Scope &to);
    Status addOverride(const QString &name);
    void removeOverride(const QString &name);
    void setPreview(const QByteArray &png);

private:
    const SchemeFile &textAt(const QString &path) const;
    Status put(const Scope &scope, const QString &text);

    FileSet m_files;
    std::map<QString, std::shared_ptr<const SchemeFile>> m_texts;
};

/// Refuses a name that could not be a file's on Windows, where the game runs.
Status requireOverrideName(const QString &name);

} // namespace tw::scheme
