#pragma once

#include "editor/preferences/saved.h"
#include "model/play/play.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <bitset>

namespace tw {

/// Whether the user wants play-test to look for one.
inline const Preference<bool> wantsGamepad{"play/gamepad", true};

/// All joysticks and gamepads as one, through SDL 2. That is loaded when the first one starts, and
/// without it nothing happens.
class Gamepad final : public QObject
{
    Q_OBJECT

public:
    Gamepad();
    ~Gamepad() override;
    Q_DISABLE_COPY_MOVE(Gamepad)

    void setActive(bool isActive);

Q_SIGNALS:
    void changed(tw::Control control, bool isHeld);
    /// A direction that is held repeats, as a key does.
    void repeated(tw::Control control);
    void startPressed();

private:
    class Devices;
    /// A bit for each `Control`, and then one for Start.
    using Buttons = std::bitset<6>;

    void poll();

    std::unique_ptr<Devices> m_devices;
    QTimer m_timer;
    Buttons m_held;
    QElapsedTimer m_sinceChange;
    std::chrono::milliseconds m_nextRepeat{};
};

} // namespace tw
