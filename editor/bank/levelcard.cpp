#include "editor/bank/levelcard.h"

#include "editor/art/drawing.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QPainter>

namespace tw {

namespace {

constexpr int cardMargin = 5;
constexpr int cardPadding = 6;
constexpr int cardLines = 3;

int cardLineHeight(const QFontMetrics &metrics)
{
    return metrics.height() + 3;
}

/// Draws it at the right end of `line`, and gives what is left of that.
QRect paintPill(QPainter &painter, const QRect &line, const QString &text, const QColor &colour)
{
    if (text.isEmpty())
        return line;
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width() - 10);
    QRect pill = line.adjusted(0, 1, 0, -1);
    pill.setLeft(line.right() - painter.fontMetrics().horizontalAdvance(shown) - 10);
    draw::box(painter, pill, 4, colour);
    painter.setPen(draw::inkOn(colour));
    painter.drawText(pill, Qt::AlignCenter, shown);
    return line.adjusted(0, 0, -pill.width() - 4, 0);
}

void paintCardText(QPainter &painter, const QRect &line, const QString &text, const QColor &colour)
{
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

} // namespace

std::map<Slot, ProblemCount> countProblems(const Problems &problems)
{
    std::map<Slot, ProblemCount> counts;
    for (const Problem &problem : problems) {
        if (problem.slot)
            ++(problem.severity == Severity::Error ? counts[*problem.slot].errors
                                                   : counts[*problem.slot].warnings);
    }
    return counts;
}

QString problemCountText(ProblemCount count)
{
    QStringList parts;
    if (count.errors > 0)
        parts.append(Tr::tr("%n error(s)", nullptr, count.errors));
    if (count.warnings > 0)
        parts.append(Tr::tr("%n warning(s)", nullptr, count.warnings));
    return parts.join(", ");
}

QColor readinessColour(Readiness readiness)
{
    constexpr std::array<QRgb, 3> colours{0x6b7280, 0x2563d6, 0x17803f};
    return colours[static_cast<std::size_t>(readiness)];
}

std::optional<WinMark> winMarkOf(const std::vector<WinResult> &results)
{
    if (results.empty())
        return {};
    if (std::ranges::count(results, false, &WinResult::passes) > 0)
        return WinMark{"error", Tr::tr("A recorded win fails"), true};
    const Winner first = std::ranges::min(results, {}, &WinResult::winner).winner;
    return WinMark{first == Winner::Player ? "beaten" : "won-by-bot", wonByText(first)};
}

void LevelCard::setVerdict(const Solved &solved)
{
    if (solved.route)
        verdict = Tr::tr("Winnable in %1").arg(lengthOf(solved));
    else if (solved.solution.verdict == Verdict::Impossible)
        verdict = Tr::tr("Cannot be won");
}

QStringList LevelCard::lines() const
{
    QStringList facts{levelHeading(slot, name),
                      file,
                      readinessName(readiness),
                      verdict,
                      wins ? wins->text : QString(),
                      problemCountText(problems),
                      isModified ? Tr::tr("Not saved") : QString(),
                      note};
    facts.removeAll(QString());
    return facts;
}

QString shownFileOf(const BankDocument &document, Slot slot)
{
    const bool isTelling =
        document.format()
        && (document.format()->info().hasNamedFiles || !document.descriptionPath().isEmpty());
    return isTelling ? document.fileOf(slot) : QString();
}

QSize cardSize(const QFontMetrics &metrics, QSize picture)
{
    const int frame = 2 * (cardMargin + cardPadding);
    return picture + QSize(frame, frame + 2 + cardLines * cardLineHeight(metrics));
}

void paintCard(QPainter &painter, const QRect &area, const LevelCard &card, const QPalette &palette,
               bool isSelected)
{
    const draw::Saved saved(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    const QColor ink = palette.color(QPalette::Text);
    const QRect face = area.marginsRemoved(QMargins() + cardMargin);
    draw::box(painter, face, 7,
              draw::mixed(palette.color(QPalette::Base), accent, isSelected ? 0.22 : 0));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(isSelected ? QPen(accent, 2.5) : QPen(draw::withAlpha(ink, 0.16), 1));
    painter.drawRoundedRect(face, 7, 7);

    const int height = cardLineHeight(painter.fontMetrics());
    const QRect frame =
        face.marginsRemoved(QMargins(0, 0, 0, 2 + cardLines * height) + cardPadding);
    draw::box(painter, frame, 3, QColor(0x10131a));
    QRectF picture({}, QSizeF(card.picture.size()).scaled(frame.size(), Qt::KeepAspectRatio));
    picture.moveCenter(QRectF(frame).center());
    painter.drawImage(picture, card.picture);

    const QRect first(frame.left(), frame.bottom() + 4, frame.width(), height);
    const QRect second = first.translated(0, height);
    const QColor alarm(card.problems.errors > 0 ? 0xc92a2f : 0xf5b62b);
    paintCardText(painter, paintPill(painter, second, problemCountText(card.problems), alarm),
                  card.wins && (card.wins->fails || card.verdict.isEmpty()) ? card.wins->text
                                                                            : card.verdict,
                  ink);
    if (card.wins)
        icon(card.wins->icon).paint(&painter, frame.right() - 21, frame.top() + 4, 18, 18);
    paintCardText(painter, second.translated(0, height), card.note.simplified(),
                  draw::withAlpha(ink, 0.65));
    if (!card.name.isEmpty()) {
        const QRect foot(frame.left() + 3, frame.bottom() - height - 1, frame.width() - 6, height);
        paintPill(painter, foot, card.file, QColor(0x10131a));
    }
    const QRect heading =
        paintPill(painter, first, readinessName(card.readiness), readinessColour(card.readiness));
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    const QString name = card.name.isEmpty() ? card.file : card.name;
    const QString title =
        name.isEmpty()
            ? slotName(card.slot)
            : (card.slot == Slot::Menu ? Tr::tr("Menu") : slotText(card.slot)) + "  " + name;
    paintCardText(painter, heading, card.isModified ? "\u25cf " + title : title, ink);
}

} // namespace tw
