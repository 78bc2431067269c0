#include "io/formats/scheme/scheme.h"

#include "io/format/filesource.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/scheme/adjust.h"

#include <QRegularExpression>

namespace tw::scheme {
namespace {

constexpr QLatin1StringView overridesFolder("Overrides");
constexpr QLatin1StringView textSuffix(".txt");

/// Empty if the file is no override.
QString overrideNameOf(const QString &path)
{
    const bool isOverride = folderOf(path).compare(overridesFolder, Qt::CaseInsensitive) == 0
                            && path.endsWith(textSuffix, Qt::CaseInsensitive);
    return isOverride ? fileNameOf(path).chopped(textSuffix.size()) : QString();
}

QString spellingIn(const FileSet &files, const QString &path)
{
    const auto found = findIgnoringCase(files, path);
    return found == files.end() ? path : found->first;
}

bool isReadByGame(const FileSet &files, const QString &path)
{
    const std::optional<Chapter> chapter = findChapter(path);
    return chapter ? spellingIn(files, chapterFileName(*chapter)) == path
                   : !overrideNameOf(path).isEmpty();
}

} // namespace

Result<Scheme> Scheme::withFiles(FileSet files) const
{
    Scheme next;
    next.m_files = std::move(files);
    for (const auto &[path, blob] : next.m_files) {
        if (!isReadByGame(next.m_files, path))
            continue;
        if (m_texts.contains(path) && m_files.at(path).identity() == blob.identity()) {
            next.m_texts[path] = m_texts.at(path);
            continue;
        }
        // What is shown must not change under us when another program rewrites the file.
        blob.keepInMemoryUpTo(limits::textBytes);
        Result<StoredText> text = StoredText::read(blob);
        if (!text)
            return text.error().in(path);
        next.m_texts[path] = std::make_shared<SchemeFile>(std::move(*text));
    }
    return next;
}

QString Scheme::pathOf(const Scope &scope) const
{
    if (scope.overrideName.isEmpty())
        return spellingIn(m_files, chapterFileName(scope.chapter));
    const auto sibling = std::ranges::find_if(
        m_texts, [](const auto &text) { return !overrideNameOf(text.first).isEmpty(); });
    const QString folder = sibling == m_texts.end() ? overridesFolder : folderOf(sibling->first);
    return spellingIn(m_files, folder + u'/' + scope.overrideName + textSuffix);
}

QStringList Scheme::overrideNames() const
{
    QStringList names;
    for (const auto &text : m_texts)
        names.append(overrideNameOf(text.first));
    names.removeAll(QString());
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::optional<Blob> Scheme::preview() const
{
    const auto found = findIgnoringCase(m_files, previewFile);
    return found == m_files.end() ? std::optional<Blob>() : found->second;
}

const SchemeFile &Scheme::textAt(const QString &path) const
{
    static const SchemeFile none;
    const auto found = m_texts.find(path);
    return found == m_texts.end() ? none : *found->second;
}

Resolved Scheme::resolve(const Keyword &keyword, const Scope &scope) const
{
    const bool isOverride = !scope.overrideName.isEmpty();
    const QString path = pathOf(scope);
    if (const Pair *pair = textAt(path).winner(keyword)) {
        return {isOverride ? Source::Override : Source::Chapter, pair->value->setting, path,
                static_cast<int>(pair->line) + 2};
    }
    if (isOverride)
        return resolve(keyword, {scope.chapter});
    return {keyword.defaultSetting ? Source::Default : Source::Unknown, keyword.defaultSetting};
}

std::optional<Pixel> Scheme::colour(const QString &keyword, const Scope &scope) const
{
    const Keyword *known = findKeyword(keyword);
    const std::optional<Colour> found = known ? resolve(*known, scope).colour() : std::nullopt;
    return found ? std::optional(found->rgb()) : std::nullopt;
}

Status Scheme::put(const Scope &scope, const QString &text)
{
    const QString path = pathOf(scope);
    if (has(scope) && textAt(path).stored().text == text)
        return Done{};
    if (!has(scope) && !scope.overrideName.isEmpty()) {
        if (const Status named = requireOverrideName(scope.overrideName); !named)
            return named;
    }
    FileSet files = m_files;
    files[path] = Blob(textAt(path).stored().encodeAsUtf8(text));
    Result<Scheme> next = withFiles(std::move(files));
    if (!next)
        return next.error();
    *this = std::move(*next);
    return Done{};
}

Status Scheme::set(const Keyword &keyword, const Scope &scope, const Setting &setting)
{
    if (kindOf(setting) != keyword.kind || !parseLines(keyword.kind, linesOf(setting)))
        return Error{.cause = Tr::tr("%1 takes %2.").arg(keyword.name, exampleOf(keyword.kind))};
    return put(scope, textAt(pathOf(scope)).with(keyword, setting));
}

Status Scheme::respell(const Keyword &keyword, const Scope &scope, Notation notation)
{
    const std::optional<Colour> colour = resolve(keyword, scope).colour();
    if (!colour)
        return Error{.cause = Tr::tr("%1 has no colour.").arg(keyword.name)};
    const Colour spelt = respelt(*colour, notation);
    const SchemeFile &file = textAt(pathOf(scope));
    const Pair *own = file.winner(keyword);
    if (!own)
        return set(keyword, scope, spelt);
    if (colour->notation == notation)
        return Done{};
    return put(scope, file.spliced(own->line + 1, 1, linesOf(spelt)));
}

Status Scheme::unset(const Keyword &keyword, const Scope &scope)
{
    return has(scope) ? put(scope, textAt(pathOf(scope)).without(keyword)) : Done{};
}

Status Scheme::copyValue(const Keyword &keyword, const Scope &from, const Scope &to)
{
    const Resolved wanted = resolve(keyword, from);
    if (resolve(keyword, to).setting == wanted.setting)
        return Done{};
    return wanted.setting ? set(keyword, to, *wanted.setting) : unset(keyword, to);
}

Status Scheme::copyChapter(const Scope &from, const Scope &to)
{
    for (const Keyword &keyword : allKeywords()) {
        if (const Status copied = copyValue(keyword, from, to); !copied)
            return copied;
    }
    return Done{};
}

Status Scheme::addOverride(const QString &name)
{
    if (const Status named = requireOverrideName(name); !named)
        return named;
    if (has({.overrideName = name}))
        return Error{.cause = Tr::tr("There is an override for %1 already.").arg(name)};
    return put({.overrideName = name}, {});
}

void Scheme::removeOverride(const QString &name)
{
    if (const QString path = pathOf({.overrideName = name}); !name.isEmpty() && m_texts.erase(path))
        m_files.erase(path);
}

void Scheme::setPreview(const QByteArray &png)
{
    m_files[spellingIn(m_files, previewFile)] = Blob(png);
}

Status requireOverrideName(const QString &name)
{
    static const QRegularExpression plain(
        R"(\A[^\x00-\x1f<>:"/\\|?*. ][^\x00-\x1f<>:"/\\|?*]{0,199}\z)");
    if (plain.match(name).hasMatch())
        return Done{};
    return Error{.cause = Tr::tr("\"%1\" cannot name an override. Give a level's name, such as "
                                 "B04 or D06.4-inv.")
                              .arg(name)};
}

} // namespace tw::scheme
