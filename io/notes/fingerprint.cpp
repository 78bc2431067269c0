#include "io/notes/fingerprint.h"

#include "model/base/limits.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <numeric>

namespace tw {
namespace {

constexpr std::size_t sampledLines = 8;
constexpr int digitsPerLine = 4;

QString shortHashOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).left(6).toHex();
}

/// FNV-1a, a cell at a time. Qt's own hashes differ between machines.
struct LineHash
{
    std::uint64_t value = 0xcbf29ce484222325;

    void add(Cell cell) { value = (value ^ bitsOf(cell)) * 0x100000001b3; }
    std::uint16_t shortened() const
    {
        return static_cast<std::uint16_t>((value * 0x9e3779b97f4a7c15) >> 48U);
    }
};

void sortDistinct(std::vector<std::uint16_t> &hashes)
{
    std::ranges::sort(hashes);
    hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
}

/// The smallest hashes are a sample that does not depend on where the lines lie.
QString sampleText(const std::vector<std::uint16_t> &hashes)
{
    QString text;
    for (const std::uint16_t hash : std::span(hashes).first(std::min(hashes.size(), sampledLines)))
        text += QString::number(hash, 16).rightJustified(digitsPerLine, u'0');
    return text;
}

std::vector<std::uint16_t> sampleIn(const QString &text)
{
    std::vector<std::uint16_t> hashes;
    for (qsizetype at = 0; at < text.size(); at += digitsPerLine)
        hashes.push_back(text.mid(at, digitsPerLine).toUShort(nullptr, 16));
    return hashes;
}

double shareFound(const std::vector<std::uint16_t> &sample, const std::vector<std::uint16_t> &all)
{
    const auto found = std::ranges::count_if(
        sample, [&](std::uint16_t hash) { return std::ranges::binary_search(all, hash); });
    return sample.empty() ? 0 : static_cast<double>(found) / static_cast<double>(sample.size());
}

} // namespace

CellHashes CellHashes::of(const Level &level)
{
    CellHashes hashes;
    QByteArray allRows;
    std::vector<LineHash> columns;
    for (const Grid &grid : level.grids) {
        std::vector<Cell> cells(grid.width());
        columns.assign(cells.size(), {});
        for (int y = 0; y < grid.height(); ++y) {
            grid.readRow({0, y}, cells);
            LineHash row;
            for (std::size_t x = 0; x < cells.size(); ++x) {
                row.add(cells[x]);
                columns[x].add(cells[x]);
            }
            allRows += QByteArray::number(static_cast<quint64>(row.value), 16) + ' ';
            hashes.lines.rows.push_back(row.shortened());
        }
        std::ranges::transform(columns, std::back_inserter(hashes.lines.columns),
                               &LineHash::shortened);
    }
    sortDistinct(hashes.lines.rows);
    sortDistinct(hashes.lines.columns);
    hashes.whole = shortHashOf(allRows);
    return hashes;
}

std::optional<NoteFingerprint> NoteFingerprint::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(\w*)-(\w*)-(\w{0,32})-(\w{0,32})-(\d{1,5})-(\d{1,5})-(\d{1,5})(?:\+(.*))?\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch() || match.captured(6).toInt() >= match.captured(7).toInt())
        return {};
    return NoteFingerprint{
        .bytes = match.captured(1),
        .cells = {match.captured(2), {sampleIn(match.captured(3)), sampleIn(match.captured(4))}},
        .places = match.captured(5).toInt(),
        .twin = match.captured(6).toInt(),
        .twins = match.captured(7).toInt(),
        .landmarks = match.captured(8)};
}

QString NoteFingerprint::text() const
{
    return QStringList{bytes,
                       cells.whole,
                       sampleText(cells.lines.rows),
                       sampleText(cells.lines.columns),
                       QString::number(places),
                       QString::number(twin),
                       QString::number(twins)}
               .join(u'-')
           + (landmarks.isEmpty() ? QString() : u'+' + landmarks);
}

double NoteFingerprint::likenessOf(const CellHashes &level) const
{
    return std::midpoint(shareFound(cells.lines.rows, level.lines.rows),
                         shareFound(cells.lines.columns, level.lines.columns));
}

QString hashOfLevelBytes(const Blob &file)
{
    Result<QByteArray> bytes = file.read(limits::fileBytes);
    return bytes ? shortHashOf(bytes->replace('\r', QByteArrayView()).trimmed()) : QString();
}

bool isSameLevel(const QString &first, const QString &second)
{
    const std::optional<NoteFingerprint> a = NoteFingerprint::parse(first);
    const std::optional<NoteFingerprint> b = NoteFingerprint::parse(second);
    return a && b
           && ((!a->bytes.isEmpty() && a->bytes == b->bytes)
               || (!a->cells.whole.isEmpty() && a->cells.whole == b->cells.whole));
}

} // namespace tw
