#include "editor/play/timeline.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace tw {

namespace {

class Scrubber final : public QSlider
{
public:
    explicit Scrubber(PlayTest &test) : QSlider(Qt::Horizontal), m_test(test)
    {
        setAccessibleName(Tr::tr("Timeline"));
        setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the game
        setMouseTracking(true);
        setMinimumHeight(scaledWithText(*this, 28));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = palette().color(QPalette::WindowText);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        const double middle = height() * 0.62;
        draw::box(painter, QRectF(margin, middle - 3, xOf(maximum()) - margin, 6), 3,
                  draw::withAlpha(ink, 0.2));
        draw::box(painter, QRectF(margin, middle - 3, xOf(value()) - margin, 6), 3, accent);
        for (const PlayEvent &event : m_test.events()) {
            const double x = xOf(event.move);
            draw::polygon(painter, {{x - 4, middle - 14}, {x + 4, middle - 14}, {x, middle - 6}},
                          event.move == value() ? accent : draw::withAlpha(ink, 0.7));
        }
        draw::disc(painter, {xOf(value()), middle}, hasFocus() ? 9 : 7.5, accent);
        draw::disc(painter, {xOf(value()), middle}, 4.5, QColor(Qt::white));
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        const PlayEvent *near = eventAt(event->position());
        setValue(near ? near->move : moveAt(event->position()));
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const PlayEvent *near = eventAt(event->position());
        setToolTip(near ? plainToolTip(near->text) : QString());
        if (event->buttons().testFlag(Qt::LeftButton))
            setValue(moveAt(event->position()));
    }

private:
    static constexpr double margin = 10;

    double xOf(int move) const
    {
        return margin + (width() - 2 * margin) * move / std::max(1, maximum());
    }
    int moveAt(QPointF point) const
    {
        return qRound((point.x() - margin) / (width() - 2 * margin) * maximum());
    }

    /// The one whose mark is under the pointer, if any.
    const PlayEvent *eventAt(QPointF point) const
    {
        const auto distance = [&](const PlayEvent &event) {
            return std::abs(xOf(event.move) - point.x());
        };
        const auto nearest = std::ranges::min_element(m_test.events(), {}, distance);
        return nearest != m_test.events().end() && distance(*nearest) <= 5
                       && point.y() < height() / 2.0
                   ? &*nearest
                   : nullptr;
    }

    PlayTest &m_test;
};

QString timelineText(const PlayTest &test, int move)
{
    const QString place = Tr::tr("Move %1 of %2").arg(move).arg(test.events().back().move);
    const auto next = std::ranges::upper_bound(test.events(), move, {}, &PlayEvent::move);
    return next == test.events().begin() ? place : place + "    " + std::prev(next)->text;
}

} // namespace

QWidget *makeTimeline(PlayTest &test, const Actions &actions)
{
    const auto button = [&](const char *id) {
        QToolButton *made = toolButton(actions[id]);
        made->setFocusPolicy(Qt::NoFocus);
        return made;
    };
    auto *scrubber = new Scrubber(test);
    auto *label = new ElidedLabel(Tr::tr("Place in the run"));
    QToolButton *takeOver = button("playing.takeOver");
    takeOver->setAutoRaise(false);
    QWidget *bar = widgetWith(rowLayout({button("playing.previousEvent"),
                                         button("playing.pause"),
                                         button("playing.nextEvent"),
                                         {scrubber, 2},
                                         {label, 1},
                                         takeOver},
                                        QMargins(4, 2, 4, 2), 2));
    bar->hide();

    QObject::connect(scrubber, &QSlider::valueChanged, &test, &PlayTest::seek);
    const auto follow = [bar, scrubber, label, &test] {
        const bool isWatching = test.driver() && !test.events().empty();
        bar->setVisible(isWatching);
        if (!isWatching)
            return;
        const QSignalBlocker quiet(scrubber);
        scrubber->setRange(0, test.events().back().move);
        scrubber->setValue(static_cast<int>(test.driver()->moves().size()));
        label->setText(timelineText(test, scrubber->value()));
    };
    QObject::connect(&test, &PlayTest::stateChanged, bar, follow);
    QObject::connect(&test, &PlayTest::frameReady, bar, follow);
    return bar;
}

} // namespace tw
