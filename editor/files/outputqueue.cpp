#include "editor/files/outputqueue.h"

#include <QRegularExpression>

#include <utility>

namespace tw {
namespace {

constexpr qsizetype mostQueuedBytes = qsizetype{256} * 1024;
constexpr int mostQueuedLines = 2000;
constexpr qsizetype longestOutputLine = 1000;
constexpr qsizetype linesAtOnce = 200;
constexpr qsizetype bytesAtOnce = 8000;

QString printedLine(QByteArrayView bytes)
{
    static const QRegularExpression codes(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f])");
    // A progress bar returns to the start of its line, and writes over it.
    while (bytes.endsWith('\r'))
        bytes.chop(1);
    bytes = bytes.sliced(bytes.lastIndexOf('\r') + 1);
    const QString line =
        QString::fromLocal8Bit(bytes.first(std::min(bytes.size(), longestOutputLine)))
            .remove(codes);
    return bytes.size() > longestOutputLine ? line + u'\u2026' : line;
}

/// Where the last `count` lines begin.
qsizetype startOfLastLines(const QByteArray &bytes, int count)
{
    qsizetype at = bytes.size();
    for (int i = 0; i <= count && at >= 0; ++i)
        at = at == 0 ? -1 : bytes.lastIndexOf('\n', at - 1);
    return at + 1;
}

} // namespace

void OutputQueue::add(const QByteArray &bytes)
{
    m_bytes += bytes;
    m_hasGrown = true;
    if (m_bytes.size() > mostQueuedBytes) {
        m_bytes = m_bytes.right(mostQueuedBytes / 2);
        m_hasGap = true;
    }
}

void OutputQueue::addLine(const QString &line)
{
    add((m_bytes.isEmpty() || m_bytes.endsWith('\n') ? "" : "\n") + line.toLocal8Bit() + '\n');
}

QStringList OutputQueue::take()
{
    const bool isQuiet = !std::exchange(m_hasGrown, false);
    const qsizetype first = startOfLastLines(m_bytes, mostQueuedLines);
    QStringList lines;
    qsizetype done = first;
    while (done < m_bytes.size() && lines.size() < linesAtOnce && done - first < bytesAtOnce) {
        const qsizetype found = m_bytes.indexOf('\n', done);
        if (found < 0 && !isQuiet)
            break;
        const qsizetype end = found < 0 ? m_bytes.size() : found;
        lines.append(printedLine(QByteArrayView(m_bytes).sliced(done, end - done)));
        done = end + 1;
    }
    m_bytes = m_bytes.mid(done);
    if (!lines.isEmpty() && (std::exchange(m_hasGap, false) || first > 0))
        lines.prepend(QString(u'\u2026'));
    return lines;
}

} // namespace tw
