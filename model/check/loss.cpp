#include "model/check/loss.h"

#include "model/bank/bank.h"
#include "model/base/tr.h"
#include "model/level/level.h"

#include <QStringList>

namespace tw {
namespace {

constexpr std::size_t mostListedPlaces = 8;
constexpr std::size_t mostMarkedSpans = 20000;

QString lossHeadline(const Loss &loss)
{
    switch (loss.kind) {
    case Loss::Kind::Dropped:
        return Tr::tr("dropped: %1").arg(loss.what);
    case Loss::Kind::Changed:
        return Tr::tr("changed: %1").arg(loss.what);
    case Loss::Kind::Added:
        return Tr::tr("added: %1").arg(loss.what);
    }
    return {};
}

} // namespace

void reportOtherText(const Level &level, Losses &losses)
{
    if (!level.origin || level.origin->otherText.isEmpty())
        return;
    const QStringList &lines = level.origin->otherText;
    losses.push_back(
        {.what = Tr::tr("titles, comments and other lines of its file: %1").arg(quotedLines(lines)),
         .count = lines.size()});
}

bool losesAnything(const Losses &losses)
{
    return std::ranges::any_of(losses,
                               [](const Loss &loss) { return loss.kind != Loss::Kind::Added; });
}

QString lossText(const Loss &loss)
{
    QStringList places;
    for (const Point place : loss.places)
        places.append(QString("%1,%2").arg(place.x).arg(place.y));
    if (!places.isEmpty() && loss.count > places.size())
        places.append("...");
    QString text = lossHeadline(loss);
    if (!places.isEmpty())
        text = Tr::tr("%1 (%2 at %3)").arg(text, QString::number(loss.count), places.join(u' '));
    else if (loss.count > 1)
        text = Tr::tr("%1 (%2)").arg(text, QString::number(loss.count));
    return loss.slot ? Tr::tr("%1: %2").arg(slotName(*loss.slot), text) : text;
}

void LossTally::add(Point start, int length)
{
    if (length <= 0)
        return;
    m_count += length;
    if (!m_spans.empty() && m_spans.back().y == start.y && m_spans.back().right == start.x)
        m_spans.back().right += length;
    else if (m_spans.size() < mostMarkedSpans)
        m_spans.push_back({start.y, start.x, start.x + length});
}

void LossTally::add(const LossTally &other)
{
    m_count += other.m_count;
    if (m_spans.size() < mostMarkedSpans)
        m_spans.insert(m_spans.end(), other.m_spans.begin(), other.m_spans.end());
}

void LossTally::report(Losses &losses, Loss::Kind kind, const QString &what, Rect window) const
{
    if (m_count == 0)
        return;
    Loss loss{.kind = kind, .what = what, .count = m_count};
    const CellSet cells(m_spans);
    for (const Span &span : cells.spans()) {
        for (int x = span.left; x < span.right && loss.places.size() < mostListedPlaces; ++x)
            loss.places.push_back({x, span.y});
    }
    if (kind == Loss::Kind::Added) {
        loss.after = cells;
    } else {
        loss.before = cells;
        loss.after = cells.intersected(CellSet(window)).translated(-window.origin);
    }
    losses.push_back(std::move(loss));
}

} // namespace tw
