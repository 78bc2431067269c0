#include "io/formats/described/draft/repository.h"

#include "io/format/namepattern.h"
#include "io/format/notenames.h"

#include <deque>

namespace tw::described {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isSurelyNoLevel(const QString &name)
{
    static const QRegularExpression known(
        R"(\A(?:\.|(?:readme|licen[cs]e|copying|changelog|makefile|cmakelists|requirements|package(?:-lock)?\.json)\b|)"
        R"((?:node_modules|__pycache__|site-packages|venv|tilewright\.toml)\z)|)"
        R"((?:~|\.(?:md|rst|license|lock|css|min\.js|svgz?|po|pot|dlv|zip|gz|7z|rar|wav|ogg|mp3|mp4|mid|flac|)"
        R"(xm|mod|ttf|otf|woff2?|jpe?g|gif|webp|ico|psd|xcf|aseprite|pdf|exe|dll|so|a|lib|jar|class|pyc|o|obj|)"
        R"(sh|bat|resx|bak|log|docbook|meta|import|tiled-\w+))\z)",
        anyCase);
    return name.contains(known) || isNotesFile(name);
}

/// A line of a .gitignore.
struct IgnoreRule
{
    QRegularExpression form; ///< For a path from the top, with a slash at the end of a folder's.
    bool ignores = true;
};
using IgnoreRules = std::vector<IgnoreRule>;

/// For a wildcard, a set in brackets or a single character.
QString regexOfGlobPiece(const QString &piece)
{
    if (piece == "**/")
        return "(?:.*/)?";
    if (piece == "**")
        return ".*";
    if (piece == "*")
        return "[^/]*";
    if (piece == "?")
        return "[^/]";
    return piece.size() > 1 ? piece : QRegularExpression::escape(piece);
}

void addRules(const QByteArray &file, const QString &folder, IgnoreRules &rules)
{
    static const QRegularExpression piece(R"(\*\*/?|[*?]|\[[^\]]++\]|.)");
    for (QString line : QString::fromUtf8(file).split(u'\n')) {
        line = line.trimmed();
        const bool ignores = !line.startsWith(u'!');
        line = line.mid(ignores ? 0 : 1);
        if (line.isEmpty() || line.startsWith(u'#') || line.count(u'*') > 6)
            continue;
        QString form = "\\A" + QRegularExpression::escape(joinPath(folder, "x").chopped(1))
                       + (line.chopped(1).contains(u'/') ? "" : "(?:.*/)?");
        for (const QRegularExpressionMatch &match :
             piece.globalMatch(line, line.startsWith(u'/') ? 1 : 0))
            form += regexOfGlobPiece(match.captured());
        if (const QRegularExpression rule(form + "/?\\z"); rule.isValid())
            rules.push_back({rule, ignores});
    }
}

bool isSkipped(const QString &path, const IgnoreRules &rules)
{
    static const QRegularExpression folders(
        R"((?:\A|/)(?:docs?|out|builds?|cmake-build[\w-]*|bin|dist|target|obj|debug|release|backups?|)"
        R"(tests?|testing|__tests__|specs?|fixtures?|test[_-]?(?:data|files|resources)|)"
        R"(vendor|third[_-]?party|externals?|extern|deps)/\z|(?:\A|/)test_[^/]*\.py\z|[._]test\.\w+\z)",
        anyCase);
    const auto last = std::find_if(rules.rbegin(), rules.rend(), [&](const IgnoreRule &rule) {
        return path.contains(rule.form);
    });
    return (last != rules.rend() && last->ignores) || path.contains(folders);
}

} // namespace

void listFiles(const FileSource &source, const QString &folder, const QString &top,
               Skipping skipping, Listing &listing)
{
    constexpr int deepest = 12;
    constexpr int mostEntries = 200'000;
    std::deque<std::pair<QString, IgnoreRules>> pending{{top, {}}};
    for (; !pending.empty() && listing.names.size() < mostEntries; pending.pop_front()) {
        auto &[above, rules] = pending.front();
        const QStringList names = source.list(joinPath(folder, above));
        if (names.contains(".gitignore"))
            addRules(source.peek(joinPath(folder, joinPath(above, ".gitignore")), limits::megabyte),
                     above, rules);
        for (const QString &name : names) {
            if (isSurelyNoLevel(name))
                continue;
            const QString path = joinPath(above, name);
            const bool isFolder = source.isFolder(joinPath(folder, path));
            if (skipping == Skipping::AsUsual && isSkipped(isFolder ? path + u'/' : path, rules))
                listing.skipped.append(isFolder ? path + u'/' : path);
            else if (!isFolder)
                listing.names.append(path);
            else if (path.count(u'/') < deepest && source.liesUnder(joinPath(folder, path), folder))
                pending.emplace_back(path, rules);
        }
    }
}

} // namespace tw::described
