#include "io/codec/rows/statedsizes.h"

#include "model/base/tr.h"

namespace tw::rows {

std::vector<Replacement> restatedSizes(QStringView text, TextRange code, Size before, Size after)
{
    static const QRegularExpression named(
        R"((?<![\w-])(?:(?:map|level|grid|board|room|maze|num|n)[_-]?)?)"
        R"((?:(width|w|cols|columns)|height|h|rows)["']?(?:\s*+[:=]\s*+|[ \t]++)["']?(\d++)(?![.\w]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression declared(
        R"(\b\w++[\s*]++(?:const\s++)?\w++\s*+\[\s*+(\w*+)\s*+\](?:\s*+\[\s*+(\w++)\s*+\])?+[\s\w]*+=)");
    std::vector<Replacement> changes;
    const auto restate = [&](const QRegularExpressionMatch &match, int group, std::int64_t old,
                             std::int64_t now) {
        const bool states = match.capturedView(group).toLongLong() == old;
        if (states && old != now)
            changes.push_back(
                {{code.begin + match.capturedStart(group), code.begin + match.capturedEnd(group)},
                 QString::number(now)});
        return states;
    };
    for (const QRegularExpressionMatch &match : named.globalMatch(code.in(text))) {
        const int Size::*side = match.hasCaptured(1) ? &Size::width : &Size::height;
        restate(match, 2, before.*side, after.*side);
    }
    // Only the last array ahead of the rows can be theirs.
    QRegularExpressionMatch array;
    for (auto found = declared.globalMatch(code.in(text)); code.begin == 0 && found.hasNext();)
        array = found.next();
    if (!restate(array, 1, before.height, after.height) && !array.hasCaptured(2))
        restate(array, 1, before.area(), after.area());
    if (!restate(array, 2, before.width, after.width)) // a string of C has an end mark
        restate(array, 2, before.width + 1, after.width + 1);
    return changes;
}

QString restatedOpening(const QString &opening, qsizetype countBefore, qsizetype count,
                        Size largest)
{
    static const QRegularExpression array(
        R"(\[(\d*+)\]\[(\d++)\](?:\[(\d++)\])?[\s\w]*+=\s*+\{\s*+\z)");
    static const QRegularExpression limit(R"re(\bMax(?:(Width)|Height)="(\d++)")re",
                                          QRegularExpression::CaseInsensitiveOption);
    std::vector<Replacement> changes;
    const auto put = [&](const QRegularExpressionMatch &match, int group, qsizetype number) {
        changes.push_back(
            {{match.capturedStart(group), match.capturedEnd(group)}, QString::number(number)});
    };
    const auto raise = [&](const QRegularExpressionMatch &match, int group, int least) {
        if (match.hasCaptured(group) && match.capturedView(group).toInt() < least)
            put(match, group, least);
    };
    const QRegularExpressionMatch declared = array.match(opening);
    if (declared.capturedView(1).toInt() == countBefore && declared.capturedLength(1) > 0)
        put(declared, 1, count);
    raise(declared, 2, largest.height);
    raise(declared, 3, largest.width);
    for (const QRegularExpressionMatch &match : limit.globalMatch(opening)) {
        raise(match, 2, match.hasCaptured(1) ? largest.width : largest.height);
    }
    return replaced(opening, changes);
}

Level withHeaderCodeOf(const LevelText &model, Level level, bool isNew)
{
    static const QRegularExpression punctuation(R"([\[{(<"=])");
    if (model.enclosure == Enclosure::None)
        return level;
    for (auto &[key, value] : level.properties) {
        const QString *code = std::get_if<QString>(&model.level.properties.at(key));
        if (code && code->contains(punctuation)
            && (value == Value(*code) || (isNew && value == Value(QString()))))
            value = replaced(
                *code, restatedSizes(*code, {0, code->size()}, model.level.size(), level.size()));
    }
    return level;
}

Status requireRoomFor(const Level &level, const LevelText &text)
{
    static const QRegularExpression declared(
        R"(\b\w++[ \t*]++\w++\s*+\[\s*+(\w*+)[^\]]*+\](?:\s*+\[\s*+(\w*+)[^\]]*+\])?+[\s\w]*+=[^=]*+\z)");
    const Size size = text.level.size();
    if (text.enclosure != Enclosure::Brackets || level.size() == size)
        return Done{};
    const QString code =
        text.text.left(cellsOfRows(text.syntax(0), text.text, text.layers.front().rows).begin);
    const QRegularExpressionMatch array = declared.match(code);
    for (const auto &[group, side] : {std::pair(1, &Size::height), std::pair(2, &Size::width)}) {
        const QString name = array.captured(group);
        if (size.*side == level.size().*side || name.isEmpty() || name.front().isDigit())
            continue;
        const QRegularExpressionMatch given =
            QRegularExpression(R"(\b)" + name + R"([ \t=]++\d++)").match(code);
        const TextRange definition{given.capturedStart(), given.capturedEnd()};
        if (!given.hasMatch() || restatedSizes(code, definition, size, level.size()).empty())
            return Error{
                .cause =
                    Tr::tr("The code sets the level's size through %1, so it must stay %2 x %3.")
                        .arg(name)
                        .arg(size.width)
                        .arg(size.height)};
    }
    return Done{};
}

} // namespace tw::rows
