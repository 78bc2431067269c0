#include "editor/bank/slotface.h"

#include "editor/art/drawing.h"
#include "editor/bank/levelcard.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/metrics.h"

#include <QStyledItemDelegate>

namespace tw {
namespace {

class SlotDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto face = index.data(Qt::UserRole).value<SlotFace>();
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);

        const draw::Saved saved(*painter);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QFont small = option.font;
        small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.85);
        painter->setFont(small);
        if (face.isEmpty) {
            painter->setPen(QPen(option.palette.mid(), 1, Qt::DashLine));
            painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), metrics::corner,
                                     metrics::corner);
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            painter->drawText(card, Qt::AlignCenter, labelOf(face));
        } else {
            const QColor foot = isSelected ? accent
                                : face.readiness == Readiness::Draft
                                    ? QColor(0x3a4050)
                                    : readinessColour(face.readiness);
            paintLevel(*painter, card, face, foot);
        }
        if (isSelected || face.isDropTarget) {
            painter->setBrush(Qt::NoBrush);
            painter->setPen(QPen(face.isDropTarget ? QColor(0xffc933) : accent,
                                 option.state.testFlag(QStyle::State_HasFocus) ? 3 : 2));
            painter->drawRoundedRect(card, metrics::corner, metrics::corner);
        }
    }

private:
    static QString labelOf(const SlotFace &face)
    {
        return face.isModified ? face.label + u'*' : face.label;
    }

    /// The words and the mark have a strip of their own, and cover nothing of the picture.
    void paintLevel(QPainter &painter, const QRect &card, const SlotFace &face,
                    const QColor &foot) const
    {
        const QFontMetrics text = painter.fontMetrics();
        const QRect frame = card.adjusted(0, 0, 0, -text.height() - 1);
        draw::box(painter, card, metrics::corner, foot);
        draw::box(painter, frame, metrics::corner, QColor(0x10131a));
        QRectF picture(
            {},
            QSizeF(face.thumbnail.size()).scaled(frame.size() - QSize(2, 2), Qt::KeepAspectRatio));
        picture.moveCenter(QRectF(frame).center());
        painter.drawImage(picture, face.thumbnail);

        QRect strip(card.left() + 3, frame.bottom() + 1, card.width() - 5, text.height());
        if (!face.mark.isEmpty()) {
            const int side = strip.height() - 1;
            m_marks.try_emplace(face.mark, icon(face.mark))
                .first->second.paint(&painter, strip.right() - side + 1, strip.top() + 1, side,
                                     side);
            strip.setRight(strip.right() - side - 1);
        }
        painter.setPen(Qt::white);
        painter.drawText(strip, Qt::AlignVCenter, labelOf(face));
        strip.setLeft(strip.left() + text.horizontalAdvance(labelOf(face) + u' '));
        // A letter or two would say nothing; the tooltip has all of it.
        const QString caption = text.elidedText(face.caption, Qt::ElideRight, strip.width());
        painter.setPen(draw::withAlpha(Qt::white, 0.8));
        if (caption == face.caption || caption.size() > 5)
            painter.drawText(strip, Qt::AlignVCenter, caption);
    }

    mutable std::map<QString, QIcon> m_marks;
};

} // namespace

QAbstractItemDelegate *makeSlotDelegate(QObject *parent)
{
    return new SlotDelegate(parent);
}

} // namespace tw
