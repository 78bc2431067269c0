#include "io/codec/rows/titles.h"

#include "io/codec/rows/rowsspec.h"
#include "io/text/textfile.h"

#include <QRegularExpression>

#include <mutex>

namespace tw::described {

namespace {

/// The title with its label, and any remark. They are kept, since compiling them takes longer than
/// reading a level.
const std::array<QRegularExpression, 2> &titlePatterns(const QString &commentSign)
{
    static std::mutex mutex;
    const std::scoped_lock guard(mutex);
    static std::map<QString, std::array<QRegularExpression, 2>> known;
    const auto [entry, isNew] = known.try_emplace(commentSign);
    if (isNew) {
        const QString sign = QRegularExpression::escape(commentSign);
        const QString lead = sign.isEmpty() ? R"(\A\s*)" : R"(\A\s*(?:)" + sign + R"()*\s*)";
        constexpr auto options = QRegularExpression::CaseInsensitiveOption
                                 | QRegularExpression::UseUnicodePropertiesOption;
        // Lines such as "Author: ..." say something else, and a row of dashes says nothing.
        entry->second = {
            QRegularExpression(lead + R"(title\s*:\s*(.*?)\s*\z)", options),
            QRegularExpression(lead + R"((?![\s\W]*[\w -]+:)(?=.*[\w\x{ef80}-\x{efff}])(.*?)\s*\z)",
                               options)};
    }
    return entry->second;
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
    const std::array<QRegularExpression, 2> &patterns = titlePatterns(sign);
    const std::vector<TextRange> lines = text.otherLines();
    const qsizetype rowsBegin =
        text.layers.front().rows.empty() ? 0 : text.layers.front().rows.front().begin;
    for (const QRegularExpression &pattern : patterns) {
        for (const TextRange line : lines) {
            const QString content = line.in(text.text).toString();
            const bool isSigned = !sign.isEmpty() && content.trimmed().startsWith(sign);
            if (!isSigned && (isCode || text.spec->form.isComment(content)))
                continue;
            const QRegularExpressionMatch match = pattern.match(content);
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
        if (range) {
            changed = replaced(text.text, {{*range, label + title}});
        } else {
            const qsizetype at = text.enclosure == Enclosure::None ? text.extent().begin : 0;
            changed = replaced(
                text.text,
                {{{at, at}, (sign + u' ' + label + title).trimmed() + lineEndIn(text.text)}});
        }
        if (hasTitle(changed))
            break;
    }
    return changed;
}

} // namespace tw::described
