#include "io/formats/described/toml/playreader.h"

#include "model/base/tr.h"
#include "model/game/launchwords.h"

#include <QProcess>

namespace tw::described {

namespace {

std::vector<ControlSpec> readKeys(const std::optional<Section> &keys)
{
    const std::array<std::pair<const char *, ControlSpec>, 5> usual{{
        {"up", {Control::Up, Tr::tr("Up"), {Qt::Key_Up, Qt::Key_W}}},
        {"down", {Control::Down, Tr::tr("Down"), {Qt::Key_Down, Qt::Key_S}}},
        {"left", {Control::Left, Tr::tr("Left"), {Qt::Key_Left, Qt::Key_A}}},
        {"right", {Control::Right, Tr::tr("Right"), {Qt::Key_Right, Qt::Key_D}}},
        {"action", {Control::Action, {}, {Qt::Key_Space}}},
    }};
    std::vector<ControlSpec> controls;
    for (const auto &[word, spec] : usual) {
        if (keys ? keys->has(word) : spec.control != Control::Action)
            controls.push_back(
                {spec.control, keys ? keys->text(word) : spec.name, spec.defaultKeys});
    }
    return controls;
}

QStringList readCommand(const Section &play)
{
    // Nobody reads a longer one before accepting it.
    constexpr qsizetype mostWords = 40;
    constexpr qsizetype mostCharacters = 1000;
    const QStringList words = play.node("command")->is_string()
                                  ? QProcess::splitCommand(play.text("command"))
                                  : play.texts("command");
    const QString all = words.join(QString());
    if (words.size() > mostWords || all.size() > mostCharacters || all.contains(QChar::Null))
        play.fail("command",
                  Tr::tr("A command has at most %1 words and %2 characters, and no null character.")
                      .arg(mostWords)
                      .arg(mostCharacters));
    else if (const Status sound = checkLaunchWords(words); !sound)
        play.fail("command", sound.error().cause);
    return words;
}

} // namespace

void readPlay(const Section &game, Description &description)
{
    const std::optional<Section> play = game.table("play", Table::Play);
    if (play && play->has("command"))
        description.info.suggestedCommand = readCommand(*play);
    if (play && play->has("clock")) {
        constexpr double shortest = 0.01;
        constexpr double longest = 10;
        const double seconds = play->node("clock")->value_or(0.0);
        if (seconds >= shortest && seconds <= longest)
            description.clock = Seconds{seconds};
        else
            play->fail("clock",
                       Tr::tr("The clock is the seconds from one step to the next, from %1 to %2.")
                           .arg(shortest)
                           .arg(longest));
    }
    const std::vector<ControlSpec> controls =
        readKeys(play ? play->table("keys", Table::Keys) : std::nullopt);
    if (controls.empty())
        play->fail("keys", Tr::tr("Write it like this: %1")
                               .arg(R"(keys = { left = "Walk left", action = "Dig" })"));
    if (description.rulesFile.isEmpty())
        return;
    description.info.controls = controls;
    description.info.hasScript = true;
    description.info.isTurnBased = !description.clock;
    description.info.countdown = Seconds{description.clock ? 1 : 0};
}

} // namespace tw::described
