#include "editor/results/headline.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QPainter>
#include <QProgressBar>

namespace tw {
namespace {

/// It looks like the links in the lists below it.
class LinkButton final : public QAbstractButton
{
public:
    explicit LinkButton(QWidget *parent) : QAbstractButton(parent)
    {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(0, text()) + QSize(2 * metrics::gap, 0);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        QFont underlined = font();
        underlined.setUnderline(true);
        painter.setFont(underlined);
        painter.setPen(palette().color(QPalette::Link));
        painter.drawText(rect(), Qt::AlignCenter, text());
        if (hasFocus())
            painter.drawRect(rect().adjusted(0, 2, -1, -3));
    }
};

} // namespace

Headline::Headline()
    : m_progress(named(Tr::tr("Progress of the tests"), new QProgressBar(this))),
      m_text(named(Tr::tr("The most important result"), plainLabel())), m_link(new LinkButton(this))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setParent(this);
    m_progress->setTextVisible(false);
    // A copy, since what it does changes the content.
    connect(m_link, &QAbstractButton::clicked, this,
            [this] { std::invoke(std::function(m_content.onLink)); });
    arrange();
}

void Headline::setContent(Content content)
{
    if (content.icon != m_content.icon)
        m_icon = content.icon.isEmpty() ? QIcon() : icon(content.icon);
    m_content = std::move(content);
    arrange();
}

void Headline::arrange()
{
    int left = m_icon.isNull() ? 0 : scaledWithText(*this, metrics::icon) + metrics::gap + 2;
    m_progress->setVisible(m_content.progress.has_value());
    if (m_content.progress) {
        const int thickness = scaledWithText(*this, metrics::margin);
        m_progress->setRange(0, m_content.progress->second);
        m_progress->setValue(m_content.progress->first);
        m_progress->setGeometry(0, (height() - thickness) / 2, width() / 4, thickness);
        left = m_progress->width() + metrics::margin;
    }
    m_link->setText(m_content.link);
    m_link->setToolTip(m_content.linkTip.isEmpty() ? QString() : plainToolTip(m_content.linkTip));
    const int linkWidth = m_content.link.isEmpty() ? 0 : m_link->sizeHint().width() + metrics::gap;
    const auto widthOf = [this](const QString &text) {
        return fontMetrics().size(0, text).width() + 2;
    };
    const auto fitting = std::ranges::find_if(m_content.wordings, [&](const QString &text) {
        return !text.contains(u'\n') && left + widthOf(text) + linkWidth <= width();
    });
    m_text->setText(fitting == m_content.wordings.end() ? QString() : *fitting);
    m_text->setGeometry(left, 0, widthOf(m_text->text()), height());
    m_text->setCursor(m_content.onClick ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const QString fullest = m_content.wordings.value(0);
    setToolTip(m_text->text() == fullest ? QString() : plainToolTip(fullest));
    // Cancel stays put while the count beside it grows.
    const int linkLeft = m_content.progress ? width() - linkWidth : left + m_text->width();
    m_link->setGeometry(linkLeft + metrics::gap, 0, m_link->sizeHint().width(), height());
    m_link->setVisible(linkWidth > 0 && linkLeft >= left && linkLeft + linkWidth <= width());
    update();
}

void Headline::resizeEvent(QResizeEvent *)
{
    arrange();
}

void Headline::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        arrange();
}

void Headline::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_content.onClick
        && QRect(QPoint(), m_text->geometry().bottomRight()).contains(event->pos()))
        std::invoke(std::function(m_content.onClick));
}

void Headline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, 0, 0, scaledWithText(*this, metrics::icon), height());
}

} // namespace tw
