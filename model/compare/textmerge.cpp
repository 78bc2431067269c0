#include "model/compare/textmerge.h"

#include "model/base/limits.h"
#include "model/compare/pairing.h"

namespace tw {

namespace {

/// What has become of one line of a text.
struct LineFate
{
    QStringList ahead;           ///< The lines that were added before it.
    std::optional<QString> line; ///< Nothing if it was removed.

    friend bool operator==(const LineFate &, const LineFate &) = default;
};

/// One for each of `before`, and one without a line for the end.
std::vector<LineFate> fatesOf(const QStringList &before, const QStringList &after)
{
    std::vector<LineFate> fates;
    int next = 0;
    for (const std::optional<int> partner :
         pairChanged(static_cast<int>(before.size()), static_cast<int>(after.size()), 1,
                     [&](int i, int j) { return before[i] == after[j] ? 0 : 2; })) {
        fates.push_back(partner ? LineFate{after.mid(next, *partner - next), after[*partner]}
                                : LineFate());
        next = partner ? *partner + 1 : next;
    }
    fates.push_back({after.mid(next)});
    return fates;
}

/// One character a byte, so that joining the lines gives the same bytes in any encoding.
std::optional<QStringList> rawLinesOf(const Blob &file)
{
    const Result<QByteArray> bytes = file.read(limits::gridTextBytes);
    if (!bytes || bytes->contains('\0'))
        return {};
    return QString::fromLatin1(*bytes).split(u'\n');
}

Blob fileOfRawLines(const QStringList &lines)
{
    return Blob(lines.join(u'\n').toLatin1());
}

} // namespace

QStringList changedLines(const QStringList &before, const QStringList &after)
{
    QStringList all;
    for (qsizetype i = 0; const auto &[ahead, line] : fatesOf(before, after)) {
        for (const QString &added : ahead)
            all.append(Tr::tr("Added: %1").arg(inQuotes(added)));
        if (i < before.size() && line != before[i]) {
            all.append(Tr::tr("Removed: %1").arg(inQuotes(before[i])));
            if (line)
                all.append(Tr::tr("Added: %1").arg(inQuotes(*line)));
        }
        ++i;
    }
    return all;
}

std::optional<QStringList> mergedLines(const Three<QStringList> &lines, AdjacentLines adjacent)
{
    if (!lines.clashes())
        return lines.merged();
    const auto fates =
        lines.map([&](const QStringList &side) { return fatesOf(lines.base, side); });
    QStringList merged;
    Three<std::optional<QString>> last;
    for (std::size_t i = 0; i < fates.base.size(); ++i) {
        const Three<LineFate> fate = fates.map([&](const auto &all) { return all[i]; });
        const Three<QStringList> ahead = fate.map(&LineFate::ahead);
        const Three<std::optional<QString>> line = fate.map(&LineFate::line);
        const Three<std::pair<std::optional<QString>, LineFate>> around{
            {last.base, fate.base}, {last.ours, fate.ours}, {last.theirs, fate.theirs}};
        const bool isAmongRemoved =
            last.base && line.base
            && ((!last.ours && !line.ours) || (!last.theirs && !line.theirs));
        if (ahead.clashes() || line.clashes()
            || (around.clashes() && (adjacent == AdjacentLines::Clash || isAmongRemoved)))
            return {};
        merged += ahead.merged();
        if (line.merged())
            merged.append(*line.merged());
        last = line;
    }
    return merged;
}

std::optional<Blob> mergedFile(const Three<Blob> &files, AdjacentLines adjacent)
{
    if (!files.clashes())
        return files.merged();
    const Three<std::optional<QStringList>> lines = files.map(rawLinesOf);
    if (!lines.base || !lines.ours || !lines.theirs)
        return {};
    const std::optional<QStringList> merged =
        mergedLines({*lines.base, *lines.ours, *lines.theirs}, adjacent);
    return merged ? std::optional(fileOfRawLines(*merged)) : std::nullopt;
}

FileSet mergedFiles(const Three<FileSet> &files, Conflicts &conflicts)
{
    const auto words = [](const std::optional<Blob> &file) {
        return file ? Tr::tr("a file of %1 bytes").arg(file->size()) : Tr::tr("removed");
    };
    return mergedMap(files, [&](const QString &name, const Three<std::optional<Blob>> &file) {
        if (file.clashes() && file.base && file.ours && file.theirs) {
            if (auto text =
                    mergedFile({*file.base, *file.ours, *file.theirs}, AdjacentLines::Clash))
                return text;
        }
        const std::optional<Blob> picked = pick(file, name, words, conflicts);
        return file.clashes() && !picked ? file.theirs : picked;
    });
}

std::optional<Blob> withLinesChanged(const Blob &file, const QStringList &before,
                                     const QStringList &after)
{
    const std::optional<QStringList> lines = rawLinesOf(file);
    if (!lines)
        return {};
    const auto raw = [](const QString &line) { return QString::fromLatin1(line.toUtf8()); };
    const std::vector<LineFate> fates = fatesOf(before, after);
    QStringList changed;
    qsizetype found = 0;
    for (const QString &line : *lines) {
        const QString end = line.endsWith(u'\r') ? "\r" : "";
        if (found == before.size()
            || (line != raw(before[found]) && line != raw(before[found]) + end))
            changed.append(line);
        else if (const std::optional<QString> &now = fates[found++].line)
            changed.append(raw(*now) + end);
    }
    if (found < before.size()
        || std::ranges::any_of(fates, [](const LineFate &fate) { return !fate.ahead.isEmpty(); }))
        return {};
    return fileOfRawLines(changed);
}

} // namespace tw
