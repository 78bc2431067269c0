#include "editor/play/playview.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "io/platform/process.h"
#include "model/base/tr.h"

namespace tw {
namespace {

QFont scaledFont(QFont font, double factor, bool isBold)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setBold(isBold);
    return font;
}

int sourceOfKey(const QKeyEvent &event)
{
    const quint32 place = sys::keyPlaceOf(event.nativeScanCode());
    return place != 0 ? static_cast<int>(place) : event.key();
}

int sourceOfButton(Control control)
{
    return -1 - static_cast<int>(control);
}

/// Ctrl+S is a command, but Shift or Alt alone may be a game's key.
bool isChord(const QKeyEvent &event)
{
    return event.modifiers().testFlag(Qt::ControlModifier) && event.key() != Qt::Key_Control
           && event.key() < Qt::Key_Escape;
}

} // namespace

PlayView::PlayView(Workspace &workspace, const Checker &checker, PlayTest &test)
    : m_workspace(workspace), m_checker(checker), m_test(test)
{
    connect(&m_gamepad, &Gamepad::changed, this, &PlayView::takeGamepad);
    connect(&m_gamepad, &Gamepad::repeated, this, [this](Control control) {
        if (m_held.contains(sourceOfButton(control)))
            takeGamepad(control, true);
    });
    connect(&m_gamepad, &Gamepad::startPressed, this, &PlayView::takeStartButton);
    setAccessibleName(Tr::tr("Play-test"));
    setFocusPolicy(Qt::StrongFocus);
    setFirstControl(*this, this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&test, &PlayTest::frameReady, this, qOverload<>(&QWidget::update));
    connect(&test, &PlayTest::stateChanged, this, &PlayView::followTest);
}

void PlayView::followTest()
{
    if (std::exchange(m_keyedDriver, m_test.driver()) != m_test.driver()) {
        m_held.clear();
        m_sinceEyeMoved.invalidate();
        if (m_test.driver())
            m_keys = PlayKeys::saved(*m_test.level().game);
        if (m_test.driver() && !m_test.driver()->isScripted())
            Q_EMIT m_workspace.message(keyHints());
    }
    m_gamepad.setActive(m_test.driver() && wantsGamepad.get());
    if (m_test.driver())
        setAccessibleDescription(banner().title + u' ' + banner().reason);
    update();
}

/// It glides after the player, who moves a whole cell at a time.
void PlayView::moveEye()
{
    constexpr double lagMilliseconds = 120;
    const QPointF player = draw::centreOf(m_test.driver()->play().position());
    const double behind =
        m_sinceEyeMoved.isValid()
            ? std::exp(static_cast<double>(-m_sinceEyeMoved.elapsed()) / lagMilliseconds)
            : 0;
    m_sinceEyeMoved.start();
    m_eye = player + (m_eye - player) * behind;
    if ((m_eye - player).manhattanLength() > 0.02)
        QTimer::singleShot(16, this, qOverload<>(&QWidget::update));
}

PlayView::Banner PlayView::endBanner() const
{
    const Play &play = m_test.driver()->play();
    if (play.outcome() == Outcome::Playing)
        return {Tr::tr("End of the recording"), {}, Tr::tr("Space: again    F5: back to editing")};
    Banner shown{Tr::tr("Lost"), play.explainEnd(),
                 Tr::tr("Space: again    Backspace: rewind    F5: back to editing")};
    if (play.outcome() == Outcome::Crashed)
        shown.title = play.fault() ? Tr::tr("The rules have an error")
                                   : Tr::tr("The real game would crash here");
    if (play.outcome() == Outcome::Won)
        shown.title = Tr::tr("Won");
    if (play.outcome() == Outcome::Won && !m_test.driver()->isScripted() && m_test.neighbour(1))
        shown.keys = Tr::tr("Space: next level    R: again    F5: back to editing");
    if (m_test.scoreRank())
        shown.reason += u'\n' + Tr::tr("High score number %1!").arg(*m_test.scoreRank());
    shown.reason = (shown.reason + u'\n' + m_test.winNote()).trimmed();
    return shown;
}

PlayView::Banner PlayView::banner() const
{
    const PlayDriver &driver = *m_test.driver();
    if (driver.isOver())
        return endBanner();
    // The timeline says so, and a banner would hide what is being looked for.
    if (m_test.isPaused() && driver.isScripted())
        return {};
    if (m_test.isPaused())
        return {Tr::tr("Paused"), {}, Tr::tr("P: go on    F10: one step    Backspace: rewind")};
    if (driver.countdown() > Seconds::zero() && !driver.isScripted()) {
        return {QString::number(qCeil(driver.countdown().count())),
                {},
                Tr::tr("Space: start now    R: again    F5: back to editing")};
    }
    return {};
}

QString PlayView::keyHints() const
{
    QStringList hints;
    for (const ControlSpec &spec : m_test.level().game->info().controls) {
        if (const std::vector<KeyBinding> &keys = m_keys.bindings.at(spec.control); !keys.empty())
            hints.append(Tr::tr("%1: %2").arg(keys.front().name(), spec.name));
    }
    return hints.join("    ");
}

void PlayView::paintEvent(QPaintEvent *)
{
    const PlayDriver *driver = m_test.driver();
    if (!driver)
        return;
    moveEye();
    QPainter painter(this);
    {
        const draw::Saved saved(painter);
        const double ratio = devicePixelRatioF();
        painter.scale(1 / ratio, 1 / ratio);
        artFor(*m_test.level().game)
            .paintPlay(painter, {{m_test.level(), m_workspace.look()},
                                 driver->play(),
                                 QSize(qCeil(width() * ratio), qCeil(height() * ratio)),
                                 driver->progress(),
                                 driver->clock().count(),
                                 m_tiles,
                                 m_eye});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintStatus(painter);
    paintBanner(painter);
}

QString PlayView::statusLine() const
{
    const PlayDriver &driver = *m_test.driver();
    const Game &game = *m_test.level().game;
    const QString name =
        m_workspace.bank()->headingOf(m_workspace.bank()->focus().slot, nameOf(m_test.level()));
    QStringList parts{driver.isScripted() ? Tr::tr("Watching %1").arg(name) : name,
                      driver.play().status()};
    const auto tenths = [](Seconds time) {
        return Tr::tr("%1 s").arg(QLocale().toString(time.count(), 'f', 1));
    };
    if (!game.info().isTurnBased)
        parts.append(tenths(driver.playedTime()));
    if (const std::optional<WinResult> par =
            m_workspace.levelRef() ? m_checker.parOf(*m_workspace.levelRef()) : std::nullopt)
        parts.append(Tr::tr("Par %1").arg(game.info().isTurnBased
                                              ? Tr::tr("%n move(s)", nullptr, par->move)
                                              : tenths(par->time)));
    parts.removeAll(QString());
    return parts.join("    ");
}

void PlayView::paintStatus(QPainter &painter) const
{
    const QString text = statusLine();
    const QRectF plate(QPointF(8, 8), fontMetrics().size(0, text) + QSize(20, 8));
    draw::box(painter, plate, 6, draw::withAlpha(0x10131a, 0.82));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

/// Low on the screen, so that the place where play ended stays in sight.
void PlayView::paintBanner(QPainter &painter) const
{
    const Banner shown = banner();
    if (shown.keys.isEmpty())
        return;
    constexpr int margin = 12;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const Outcome outcome = m_test.driver()->play().outcome();
    const QColor titleColour(outcome == Outcome::Playing ? 0xffffff
                             : outcome == Outcome::Won   ? 0x5be88a
                                                         : 0xff7b72);
    const std::array<std::tuple<QString, QFont, QColor>, 3> lines{
        {{shown.title, scaledFont(font(), 1.9, true), titleColour},
         {shown.reason, scaledFont(font(), 1.1, false), Qt::white},
         {shown.keys, font(), 0xaab2c2}}};
    const int room = std::min(width() - 4 * margin, 520);
    const auto heightOf = [room](const QString &text, const QFont &face) {
        return text.isEmpty()
                   ? 0
                   : QFontMetrics(face).boundingRect({0, 0, room, 0}, flags, text).height() + 4;
    };
    int tall = 0;
    for (const auto &[text, face, colour] : lines)
        tall += heightOf(text, face);
    const bool isEndLow =
        outcome == Outcome::Crashed
        && m_test.driver()->play().endPlace().y * 2 >= m_test.level().size().height;
    QRect area((width() - room) / 2, isEndLow ? 4 * margin : height() - tall - 2 * margin, room,
               tall);
    draw::box(painter, area.adjusted(-margin, -margin / 2, margin, margin / 2), 10,
              draw::withAlpha(0x10131a, m_test.driver()->isOver() ? 0.88 : 0.55));
    for (const auto &[text, face, colour] : lines) {
        painter.setFont(face);
        painter.setPen(colour);
        painter.drawText(area, flags, text);
        area.setTop(area.top() + heightOf(text, face));
    }
}

bool PlayView::event(QEvent *event)
{
    if (m_test.driver()
        && (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress)) {
        auto *key = static_cast<QKeyEvent *>(event);
        // A game's keys come before the window's shortcuts, and before Tab moves the focus.
        if (!isChord(*key) && m_keys.controlFor(*key)) {
            event->accept();
            if (event->type() == QEvent::KeyPress)
                keyPressEvent(key);
            return true;
        }
    }
    return QWidget::event(event);
}

bool PlayView::takeCommand(const QKeyEvent &event)
{
    const PlayDriver &driver = *m_test.driver();
    const bool isGo = event.key() == Qt::Key_Space || event.key() == Qt::Key_Return;
    if (isGo && driver.isOver()) {
        // A key that the game uses, as for firing, must not skip the result unseen.
        constexpr int glanceMilliseconds = 800;
        const bool isStillPlaying = m_keys.controlFor(event) && m_sinceBusy.isValid()
                                    && !m_sinceBusy.hasExpired(glanceMilliseconds);
        if (isStillPlaying)
            m_sinceBusy.start();
        else if (!event.isAutoRepeat())
            m_test.goOn();
    } else if (isGo && driver.countdown() > Seconds::zero()) {
        m_test.drive([](PlayDriver &running) { running.skipCountdown(); });
    } else if (m_test.level().game->info().pauseKeys.contains(event.key()) && !driver.isOver()) {
        m_test.setPaused(!m_test.isPaused());
    } else if (event.key() == Qt::Key_Escape) {
        m_test.stop();
    } else {
        return false;
    }
    return true;
}

void PlayView::keyPressEvent(QKeyEvent *event)
{
    // A key that went down before this play began, or for a command, has done its work.
    if (event->isAutoRepeat() && !m_held.contains(sourceOfKey(*event))) {
        event->ignore();
        return;
    }
    if (!m_test.driver() || takeCommand(*event))
        return;
    if (const auto control = isChord(*event) ? std::nullopt : m_keys.controlFor(*event))
        setHeld(sourceOfKey(*event), *control, true);
    else
        event->ignore();
}

void PlayView::keyReleaseEvent(QKeyEvent *event)
{
    if (const auto control = m_keys.controlFor(*event);
        control && m_test.driver() && !event->isAutoRepeat())
        setHeld(sourceOfKey(*event), *control, false);
}

void PlayView::takeGamepad(Control control, bool isHeld)
{
    const auto &controls = m_test.level().game->info().controls;
    if (m_test.driver() && window()->isActiveWindow()
        && std::ranges::count(controls, control, &ControlSpec::control) > 0)
        setHeld(sourceOfButton(control), control, isHeld);
}

void PlayView::takeStartButton()
{
    if (!m_test.driver() || !window()->isActiveWindow())
        return;
    if (m_test.driver()->isOver())
        m_test.goOn();
    else if (m_test.driver()->countdown() > Seconds::zero())
        m_test.drive([](PlayDriver &running) { running.skipCountdown(); });
    else
        m_test.setPaused(!m_test.isPaused());
}

void PlayView::setHeld(int source, Control control, bool isHeld)
{
    m_sinceBusy.start();
    if (isHeld)
        m_held[source] = control;
    else
        m_held.erase(source);
    const bool isStillHeld =
        std::ranges::any_of(m_held, [control](const auto &held) { return held.second == control; });
    m_test.drive([&](PlayDriver &driver) {
        if (isHeld && !driver.isScripted())
            driver.press(control);
        else if (!isStillHeld)
            driver.release(control);
    });
}

void PlayView::focusOutEvent(QFocusEvent *)
{
    if (!m_test.driver())
        return;
    for (const auto &held : std::exchange(m_held, {}))
        m_test.drive([&](PlayDriver &driver) { driver.release(held.second); });
    if (!m_test.driver()->isOver() && !m_test.waitsForKeys())
        m_test.setPaused(true);
}

} // namespace tw
