#include "editor/play/gamepad.h"

#include "editor/audio/sdl.h"

namespace tw {

namespace {

constexpr std::size_t startButton = 5;

} // namespace

class Gamepad::Devices
{
public:
    Devices()
    {
        // SDL has no window of its own here, and so would never think that it has the focus.
        TILEWRIGHT_SDL(SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_isReady = TILEWRIGHT_SDL(InitSubSystem)(SDL_INIT_GAMECONTROLLER) == 0;
    }

    ~Devices()
    {
        closeAll();
        if (m_isReady)
            TILEWRIGHT_SDL(QuitSubSystem)(SDL_INIT_GAMECONTROLLER);
    }

    Q_DISABLE_COPY_MOVE(Devices)

    Buttons read()
    {
        Buttons held;
        if (!m_isReady)
            return held;
        TILEWRIGHT_SDL(JoystickUpdate)();
        TILEWRIGHT_SDL(FlushEvents)(SDL_FIRSTEVENT, SDL_LASTEVENT);
        followPlugging();
        for (SDL_GameController *pad : m_pads)
            held |= buttonsOf(pad);
        for (SDL_Joystick *stick : m_sticks)
            held |= buttonsOf(stick);
        return held;
    }

private:
    /// In the order of `Control`.
    static Buttons leaning(int across, int down)
    {
        constexpr int threshold = SDL_JOYSTICK_AXIS_MAX / 2;
        return Buttons()
            .set(0, across > threshold)
            .set(1, down < -threshold)
            .set(2, across < -threshold)
            .set(3, down > threshold);
    }

    static Buttons buttonsOf(SDL_GameController *pad)
    {
        const auto axis = TILEWRIGHT_SDL(GameControllerGetAxis);
        Buttons held =
            leaning(axis(pad, SDL_CONTROLLER_AXIS_LEFTX), axis(pad, SDL_CONTROLLER_AXIS_LEFTY));
        constexpr std::array buttons{
            SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
            SDL_CONTROLLER_BUTTON_DPAD_LEFT,  SDL_CONTROLLER_BUTTON_DPAD_DOWN,
            SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_START};
        for (std::size_t i = 0; i < buttons.size(); ++i)
            held[i] = held[i] || TILEWRIGHT_SDL(GameControllerGetButton)(pad, buttons[i]) != 0;
        return held;
    }

    /// How far an axis is from where it rests, which for a pedal or a worn stick is not 0.
    static int travelOf(SDL_Joystick *stick, int axis)
    {
        Sint16 rest = 0;
        TILEWRIGHT_SDL(JoystickGetAxisInitialState)(stick, axis, &rest);
        return TILEWRIGHT_SDL(JoystickGetAxis)(stick, axis) - rest;
    }

    /// One whose layout SDL does not know: its first stick, its hat, and its first two buttons.
    static Buttons buttonsOf(SDL_Joystick *stick)
    {
        const auto button = TILEWRIGHT_SDL(JoystickGetButton);
        const unsigned hat = TILEWRIGHT_SDL(JoystickGetHat)(stick, 0);
        Buttons held = leaning(travelOf(stick, 0), travelOf(stick, 1));
        for (std::size_t i = 0;
             const unsigned way : {SDL_HAT_RIGHT, SDL_HAT_UP, SDL_HAT_LEFT, SDL_HAT_DOWN})
            held |= Buttons().set(i++, (hat & way) != 0);
        return held.set(static_cast<std::size_t>(Control::Action), button(stick, 0) != 0)
            .set(startButton, button(stick, 1) != 0);
    }

    void followPlugging()
    {
        std::vector<SDL_JoystickID> present(std::max(0, TILEWRIGHT_SDL(NumJoysticks)()));
        std::ranges::generate(present, [index = 0]() mutable {
            return TILEWRIGHT_SDL(JoystickGetDeviceInstanceID)(index++);
        });
        if (std::exchange(m_present, present) == present)
            return;
        closeAll();
        for (int index = 0; index < std::ssize(present); ++index) {
            if (SDL_GameController *pad = TILEWRIGHT_SDL(IsGameController)(index) == SDL_TRUE
                                              ? TILEWRIGHT_SDL(GameControllerOpen)(index)
                                              : nullptr)
                m_pads.push_back(pad);
            else if (SDL_Joystick *stick = TILEWRIGHT_SDL(JoystickOpen)(index))
                m_sticks.push_back(stick);
        }
    }

    void closeAll()
    {
        std::ranges::for_each(std::exchange(m_pads, {}), TILEWRIGHT_SDL(GameControllerClose));
        std::ranges::for_each(std::exchange(m_sticks, {}), TILEWRIGHT_SDL(JoystickClose));
    }

    bool m_isReady = false;
    std::vector<SDL_JoystickID> m_present;
    std::vector<SDL_GameController *> m_pads;
    std::vector<SDL_Joystick *> m_sticks;
};

Gamepad::Gamepad()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(8);
    connect(&m_timer, &QTimer::timeout, this, &Gamepad::poll);
}

Gamepad::~Gamepad() = default;

void Gamepad::setActive(bool isActive)
{
    if (isActive && !m_devices && sdlLibrary().isLoaded())
        m_devices = std::make_unique<Devices>();
    if (!isActive || !m_devices)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void Gamepad::poll()
{
    using namespace std::chrono_literals;
    const Buttons before = std::exchange(m_held, m_devices->read());
    const Buttons held = m_held;
    const bool repeats = held == before && held.any()
                         && std::chrono::milliseconds(m_sinceChange.elapsed()) >= m_nextRepeat;
    if (held != before)
        m_sinceChange.start();
    m_nextRepeat = held != before ? 280ms : repeats ? m_nextRepeat + 70ms : m_nextRepeat;
    for (std::size_t i = 0; i < startButton; ++i) {
        const auto control = static_cast<Control>(i);
        if (held[i] != before[i])
            Q_EMIT changed(control, held[i]);
        else if (held[i] && repeats && control != Control::Action)
            Q_EMIT repeated(control);
    }
    if (held[startButton] && !before[startButton])
        Q_EMIT startPressed();
}

} // namespace tw
