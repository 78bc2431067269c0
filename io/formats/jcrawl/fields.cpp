#include "io/formats/jcrawl/records.h"

namespace tw::jcrawl {
namespace {

bool isPadding(QChar c)
{
    return c.isSpace() || c == u',' || c == u';';
}

QString unquoted(const QString &field)
{
    const QString text = field.trimmed();
    const bool isQuoted = text.size() >= 2 && (text.front() == u'"' || text.front() == u'\'')
                          && text.indexOf(text.front(), 1) == text.size() - 1;
    return isQuoted ? text.mid(1, text.size() - 2).trimmed() : text;
}

/// The first comma or semicolon, so that "7,0" stays whole between semicolons; or else a weaker
/// one.
QChar separatorOf(const QString &line)
{
    for (const QChar c : line) {
        if (c == u',' || c == u';')
            return c;
    }
    if (line.contains(u'|'))
        return u'|';
    return line.contains(u'\t') ? u'\t' : u' ';
}

} // namespace

QStringList fieldsOf(const QString &line)
{
    constexpr char16_t dosEndOfFile = 0x1a;
    QString text = line;
    text.remove(QChar::ByteOrderMark).remove(QChar(dosEndOfFile));
    while (!text.isEmpty() && isPadding(text.back()))
        text.chop(1);
    // A spreadsheet that took the whole line for one cell puts it in quotes.
    text = unquoted(text);
    if (text.isEmpty())
        return {};
    const QChar separator = separatorOf(text);
    QStringList fields = (separator == u' ' ? text.simplified() : text).split(separator);
    for (QString &field : fields)
        field = unquoted(field);
    while (!fields.isEmpty() && fields.last().isEmpty())
        fields.removeLast();
    return fields;
}

bool isRemark(const QString &text)
{
    const auto first =
        std::ranges::find_if(text, [](QChar c) { return c != u'"' && !isPadding(c); });
    const QStringView rest(first, text.end());
    return rest.startsWith(u'#') || rest.startsWith(u"//");
}

qsizetype remarkStart(const QString &line)
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        if ((line[i] == u'#' || QStringView(line).mid(i, 2) == u"//") && isPadding(line[i - 1]))
            return i;
    }
    return line.size();
}

} // namespace tw::jcrawl
