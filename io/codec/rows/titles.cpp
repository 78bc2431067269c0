#include "io/codec/rows/titles.h"

#include "io/text/textfile.h"

#include <QRegularExpression>

namespace tw::rows {

namespace {

/// Where a line's words begin, after any spaces and comment signs.
qsizetype pastSigns(QStringView line, const QString &sign)
{
    qsizetype at =
        std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
    while (!sign.isEmpty() && line.sliced(at).startsWith(sign, Qt::CaseInsensitive))
        at += sign.size();
    return at;
}

} // namespace

std::optional<TextRange> titleValueIn(const QString &code)
{
    static const QRegularExpression value(
        R"re((?:\b(?:title|name)["']?\s*+[:=]\s*+|\bid=)(?|"([^"\\\r\n]*+)"|'([^'\\\r\n]*+)'))re",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = value.match(code);
    if (!match.hasMatch())
        return {};
    return TextRange{match.capturedStart(1), match.capturedEnd(1)};
}

std::optional<TextRange> titleRange(const LevelText &text)
{
    const bool isCode = text.enclosure != Enclosure::None;
    if (const std::optional<TextRange> value = isCode ? titleValueIn(text.text) : std::nullopt)
        return value;
    const QString &sign = text.spec->form.comment;
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    // With its label, or any remark. "Author: ..." says something else, and dashes say nothing.
    static const std::array patterns{
        QRegularExpression(R"(\G\s*title\s*:\s*(.*?)\s*\z)", options),
        QRegularExpression(R"(\G\s*(?![\s\W]*[\w -]+:)(?=.*[\w\x{ef80}-\x{efff}])(.*?)\s*\z)",
                           options)};
    const std::vector<TextRange> lines = text.otherLines();
    const qsizetype rowsBegin =
        text.layers.front().rows.empty() ? 0 : text.layers.front().rows.front().begin;
    for (const QRegularExpression &pattern : patterns) {
        for (const TextRange line : lines) {
            const QString content = line.in(text.text).toString();
            const bool isSigned = !sign.isEmpty() && content.trimmed().startsWith(sign);
            if (!isSigned && (isCode || text.spec->form.isComment(content)))
                continue;
            const QRegularExpressionMatch match = pattern.match(content, pastSigns(content, sign));
            const bool isRemark =
                line.begin < rowsBegin || (!sign.isEmpty() && content.startsWith(sign));
            if (match.hasMatch() && (&pattern == patterns.data() || isRemark))
                return TextRange{line.begin + match.capturedStart(1),
                                 line.begin + match.capturedEnd(1)};
        }
    }
    return {};
}

QString titleIn(const LevelText &text)
{
    const std::optional<TextRange> range = titleRange(text);
    const QStringView title = range ? range->in(text.text) : QStringView();
    return legible(text.enclosure == Enclosure::Tags ? fromXml(title) : title.toString())
        .simplified();
}

QString withTitle(const LevelText &text, const QString &title)
{
    const QString &sign = text.spec->form.comment;
    const std::optional<TextRange> range = titleRange(text);
    if (range && text.enclosure == Enclosure::Tags)
        return replaced(text.text, {{*range, toXml(title)}});
    // In code, only a comment can be added.
    if (!range && (title.isEmpty() || (text.enclosure != Enclosure::None && !isCodeComment(sign))))
        return text.text;
    const auto hasTitle = [&](const QString &candidate) {
        const Result<LevelText> read = LevelText::read(*text.spec, candidate);
        return read && read->level == text.level && titleIn(*read) == title;
    };
    // The plainest spelling that reads back: "Room 2: the end" or "###" needs its label.
    QString changed;
    for (const QString &label : {QString(), QString("Title: ")}) {
        TextPatch patch(text.text);
        if (range)
            patch.replace(*range, label + title);
        else
            patch.addLinesAbove(text.enclosure == Enclosure::None ? text.extent().begin : 0,
                                {(sign + u' ' + label + title).trimmed()});
        changed = patch.text();
        if (hasTitle(changed))
            break;
    }
    return changed;
}

} // namespace tw::rows
