
#include "model/games/jcrawl/keys.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

constexpr std::array<std::pair<char, Control>, 5> keyLetters{{{'U', Control::Up},
                                                              {'L', Control::Left},
                                                              {'D', Control::Down},
                                                              {'R', Control::Right},
                                                              {'A', Control::Action}}};

Input inputOf(const QString &letters)
{
    Input input = Input::None;
    for (const auto &[letter, control] : keyLetters) {
        if (letters.contains(QLatin1Char(letter), Qt::CaseInsensitive))
            input = holding(input, control);
    }
    return input;
}

QString lettersOf(Input input)
{
    QString letters;
    for (const auto &[letter, control] : keyLetters) {
        if (holds(input, control))
            letters.append(QLatin1Char(letter));
    }
    return letters.isEmpty() ? "-" : letters;
}

} // namespace

Result<Moves> parseHeldKeys(const QString &text)
{
    static const QRegularExpression form(R"(\A(-|[ULDRAuldra]+)\s*:\s*\+?0*([1-9][0-9]*)\z)");
    Moves moves;
    int number = 0;
    for (const QString &piece : QString(text).replace(u'\n', u',').split(u',')) {
        const QString item = piece.trimmed();
        if (item.isEmpty())
            continue;
        ++number;
        const QRegularExpressionMatch match = form.match(item);
        if (!match.hasMatch()) {
            return Error{.cause = Tr::tr("Move %1 is \"%2\". A move is some of the keys U, L, D, R "
                                         "and A, or - for none, then a colon and a number of ticks "
                                         "from 1 up, as in RA:12.")
                                      .arg(QString::number(number), item.left(40))};
        }
        bool fits = false;
        const int ticks = match.captured(2).toInt(&fits);
        if (!fits || ticks > mostTicks - std::ssize(moves)) {
            return Error{.cause = Tr::tr("Move %1 takes the play past the limit of %2 ticks.")
                                      .arg(number)
                                      .arg(mostTicks)};
        }
        moves.insert(moves.end(), ticks, inputOf(match.captured(1)));
    }
    return moves;
}

QString heldKeysText(const Moves &moves)
{
    QStringList items;
    for (auto first = moves.begin(); first != moves.end();) {
        const auto last = std::find_if(first, moves.end(), [&](Input i) { return i != *first; });
        items.append(lettersOf(*first) + u':' + QString::number(last - first));
        first = last;
    }
    return items.join(u',');
}

} // namespace tw::jcrawl
