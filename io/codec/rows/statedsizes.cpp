#include "io/codec/rows/statedsizes.h"

#include "io/codec/rows/arraybounds.h"

namespace tw::rows {
namespace {

/// The brackets of the last array that `code` declares, since only that can hold the rows after it.
TextRange lastDeclaration(QStringView code)
{
    static const QRegularExpression declared(
        R"(\b\w++[\s*]++(?:const\s++)?\w++\s*+((?:\[[^\[\]]*+\]\s*+){1,2}+)[\s\w]*+=)");
    TextRange last;
    for (const QRegularExpressionMatch &match : declared.globalMatch(code))
        last = {match.capturedStart(1), match.capturedEnd(1)};
    return last;
}

} // namespace

std::vector<Replacement> restatedSizes(QStringView text, TextRange code, Size before, Size after)
{
    static const QRegularExpression named(
        R"((?<![\w-])(?:(?:map|level|grid|board|room|maze|num|n)[_-]?)?)"
        R"((?:(width|w|cols|columns)|height|h|rows)["']?(?:\s*+[:=]\s*+|[ \t]++)["']?(\d++)(?![.\w]))",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Replacement> changes;
    for (const QRegularExpressionMatch &match : named.globalMatch(code.in(text))) {
        const int Size::*side = match.hasCaptured(1) ? &Size::width : &Size::height;
        if (match.capturedView(2).toLongLong() == before.*side && before.*side != after.*side)
            changes.push_back(
                {{code.begin + match.capturedStart(2), code.begin + match.capturedEnd(2)},
                 QString::number(after.*side)});
    }
    if (code.begin == 0)
        std::ranges::copy(
            ArrayBounds(text, lastDeclaration(code.in(text)), false, before, after).restated(),
            std::back_inserter(changes));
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
    const Size size = text.level.size();
    if (text.enclosure != Enclosure::Brackets || level.size() == size)
        return Done{};
    const QString code =
        text.text.left(cellsOfRows(text.syntax(0), text.text, text.layers.front().rows).begin);
    const TextRange label = lastDeclaration(code);
    if (QStringView(code).sliced(label.end).count(u'=') != 1)
        return Done{};
    const auto isRestated = [&](QStringView bound, ArrayBounds::Side side) {
        static const QRegularExpression word(R"(\w++)");
        if (bound.front().isDigit())
            return level.size().*side < size.*side || !bound.toInt();
        const QRegularExpressionMatch given =
            QRegularExpression(R"(\b)" + word.match(bound).captured() + R"([ \t=]++\d++)")
                .match(code);
        const TextRange definition{given.capturedStart(), given.capturedEnd()};
        return given.hasMatch() && !restatedSizes(code, definition, size, level.size()).empty();
    };
    return ArrayBounds(code, label, false, size, level.size()).requireRoom(isRestated);
}

} // namespace tw::rows
