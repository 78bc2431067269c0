#include "model/compare/textmerge.h"

#include "model/base/limits.h"
#include "model/compare/pairing.h"

namespace tw {

namespace {

/// The earlier lines from `begin` up to `end` have become `lines`.
struct Hunk
{
    qsizetype begin = 0;
    qsizetype end = 0;
    QStringList lines;

    friend bool operator==(const Hunk &, const Hunk &) = default;
};

/// Lines that were changed one for one are a hunk each.
std::vector<Hunk> hunksBetween(const QStringList &before, const QStringList &after)
{
    const Partners partners =
        pairChanged(static_cast<int>(before.size()), static_cast<int>(after.size()), 1,
                    [&](int i, int j) { return before[i] == after[j] ? 0 : 2; });
    std::vector<Hunk> hunks;
    qsizetype was = 0;
    qsizetype is = 0;
    const auto addGapUpTo = [&](qsizetype from, qsizetype to) {
        if (was < from || is < to)
            hunks.push_back({was, from, after.mid(is, to - is)});
        was = from + 1;
        is = to + 1;
    };
    for (qsizetype from = 0; from < before.size(); ++from) {
        if (const std::optional<int> to = partners[from]) {
            addGapUpTo(from, *to);
            if (before[from] != after[*to])
                hunks.push_back({from, from + 1, {after[*to]}});
        }
    }
    addGapUpTo(before.size(), after.size());
    return hunks;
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
    for (const Hunk &hunk : hunksBetween(before, after)) {
        for (qsizetype i = hunk.begin; i < hunk.end; ++i)
            all.append(Tr::tr("Removed: %1").arg(inQuotes(before[i])));
        for (const QString &line : hunk.lines)
            all.append(Tr::tr("Added: %1").arg(inQuotes(line)));
    }
    return all;
}

QStringList linesOfFile(const Blob &file)
{
    QStringList lines = rawLinesOf(file).value_or(QStringList());
    for (QString &line : lines)
        line = QString::fromUtf8(line.toLatin1()).remove(u'\r');
    lines.removeAll(QString());
    return lines;
}

std::optional<QStringList> mergedLines(const Three<QStringList> &lines, AdjacentLines adjacent)
{
    if (!lines.clashes())
        return lines.merged();
    const std::vector<Hunk> ours = hunksBetween(lines.base, lines.ours);
    const std::vector<Hunk> theirs = hunksBetween(lines.base, lines.theirs);
    QStringList merged;
    qsizetype done = 0;
    for (auto own = ours.begin(), other = theirs.begin();
         own != ours.end() || other != theirs.end();) {
        const bool areBothLeft = own != ours.end() && other != theirs.end();
        if (areBothLeft && *own == *other) {
            ++other;
        } else if (areBothLeft) {
            const qsizetype overlap =
                std::min(own->end, other->end) - std::max(own->begin, other->begin);
            const bool isInside = (own->begin < other->end && other->begin < own->end)
                                  || (own->begin == other->begin && own->end == other->end);
            if (isInside || (overlap == 0 && adjacent == AdjacentLines::Clash))
                return {};
        }
        const bool isOursNext =
            other == theirs.end()
            || (own != ours.end()
                && std::pair(own->begin, own->end) <= std::pair(other->begin, other->end));
        const Hunk &next = *(isOursNext ? own : other)++;
        merged += lines.base.mid(done, next.begin - done) + next.lines;
        done = next.end;
    }
    return merged + lines.base.mid(done);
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
    std::optional<QStringList> lines = rawLinesOf(file);
    if (!lines)
        return {};
    const auto raw = [](const QString &line) { return QString::fromLatin1(line.toUtf8()); };
    std::vector<qsizetype> places;
    for (qsizetype at = 0; at < lines->size() && std::ssize(places) < before.size(); ++at) {
        if (const QString wanted = raw(before[std::ssize(places)]);
            lines->at(at) == wanted || lines->at(at) == wanted + u'\r')
            places.push_back(at);
    }
    if (std::ssize(places) < before.size())
        return {};
    std::vector<Hunk> hunks = hunksBetween(before, after);
    std::ranges::reverse(hunks);
    for (const Hunk &hunk : hunks) {
        if (hunk.begin == hunk.end)
            return {};
        const qsizetype first = places[hunk.begin];
        const QString end = lines->at(first).endsWith(u'\r') ? "\r" : "";
        for (qsizetype i = hunk.end; i-- > hunk.begin;)
            lines->removeAt(places[i]);
        for (qsizetype at = first; const QString &line : hunk.lines)
            lines->insert(at++, raw(line) + end);
    }
    return fileOfRawLines(*lines);
}

} // namespace tw
