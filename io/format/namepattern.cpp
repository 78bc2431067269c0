#include "io/format/namepattern.h"

#include "model/base/blob.h"

#include <map>

namespace tw {

namespace {

constexpr QLatin1StringView sameMark("{same}");

const QRegularExpression &wildcard()
{
    static const QRegularExpression form(R"(\*+|\?|\{n+\})");
    return form;
}

/// `text` with its wildcards and the rest of it each put through a function.
QString respelt(const QString &text, const std::function<QString(const QString &)> &ofWildcard,
                const std::function<QString(const QString &)> &ofRest)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : wildcard().globalMatch(text)) {
        result += ofRest(text.mid(done, match.capturedStart() - done));
        result += ofWildcard(match.captured());
        done = match.capturedEnd();
    }
    return result + ofRest(text.mid(done));
}

/// A name that the pattern `text` matches.
QString filledIn(const QString &text, const std::function<QString(const QString &)> &ofWildcard)
{
    std::optional<QString> first;
    const auto remembering = [&](const QString &mark) {
        QString value = ofWildcard(mark);
        first = first.value_or(value);
        return value;
    };
    return respelt(text, remembering,
                   [&](QString rest) { return rest.replace(sameMark, first.value_or(sameMark)); });
}

} // namespace

NamePattern::NamePattern(const QString &text) : m_text(text)
{
    int group = 0;
    const auto ofWildcard = [&](const QString &mark) -> QString {
        ++group;
        if (mark.startsWith(u'{') && m_numberGroup == 0)
            m_numberGroup = group;
        return mark == u"?" ? "([^/])" : mark.startsWith(u'*') ? "([^/]*)" : "([0-9]{1,9})";
    };
    const auto ofRest = [&](const QString &rest) {
        // In one part of a path, {same} may have no wildcard ahead of it to repeat.
        return QRegularExpression::escape(rest).replace(
            QRegularExpression::escape(QString(sameMark)), group > 0 ? R"(\g{1})" : "[^/]*");
    };
    m_form =
        QRegularExpression(QRegularExpression::anchoredPattern(respelt(text, ofWildcard, ofRest)),
                           QRegularExpression::CaseInsensitiveOption);
}

bool NamePattern::isPlain() const
{
    return !m_text.contains(wildcard());
}

bool NamePattern::isNumbered() const
{
    return m_form.captureCount() == 1 && m_numberGroup == 1;
}

std::optional<int> NamePattern::numberIn(const QString &path) const
{
    const QRegularExpressionMatch match = m_form.match(path);
    return m_numberGroup > 0 && match.hasMatch()
               ? std::optional(match.captured(m_numberGroup).toInt())
               : std::nullopt;
}

QString NamePattern::withNumber(int number) const
{
    const QString digits = QString::number(number);
    const auto ofWildcard = [&](const QString &mark) {
        if (mark.startsWith(u'{'))
            return digits.rightJustified(mark.size() - 2, u'0');
        return mark == u"?"                                       ? digits.right(1)
               : m_text.startsWith(u'*') || m_text.contains("/*") ? "level" + digits
                                                                  : digits;
    };
    return filledIn(m_text, ofWildcard);
}

QString NamePattern::withText(const QString &text, const QString &neighbour) const
{
    const QRegularExpressionMatch match =
        m_form.match(matches(neighbour) ? neighbour : withNumber(1));
    int group = 0;
    const auto ofWildcard = [&](const QString &) {
        return ++group == m_form.captureCount() ? text : match.captured(group);
    };
    return filledIn(m_text, ofWildcard);
}

QString NamePattern::textIn(const QString &path) const
{
    return m_form.match(path).captured(m_form.captureCount());
}

QString NamePattern::ownFolderOf(const QString &path) const
{
    const qsizetype last = m_text.lastIndexOf(wildcard());
    if (last < 0 || !m_text.sliced(last).contains(u'/'))
        return {};
    return path.section(u'/', 0, m_text.first(last).count(u'/'));
}

QStringList sortedNaturally(const QStringList &names)
{
    std::multimap<QString, QString> sorted;
    for (const QString &name : names)
        sorted.emplace(naturalKey(name), name);
    QStringList result;
    for (const auto &entry : sorted)
        result.append(entry.second);
    return result;
}

QString naturalKey(const QString &name)
{
    constexpr int mostDigits = 20;
    QString key;
    for (qsizetype at = 0; at < name.size();) {
        const qsizetype end =
            std::find_if(name.begin() + at, name.end(), [](QChar c) { return !c.isDigit(); })
            - name.begin();
        // A dot sorts first, so that "a.txt" comes before "a-2.txt".
        key += end > at           ? name.mid(at, end - at).rightJustified(mostDigits, u'0')
               : name[at] == u'.' ? QString(QChar(1))
                                  : QString(name[at].toLower());
        at = std::max(end, at + 1);
    }
    return key + QChar::Null + name;
}

QString takeCommonFolders(QStringList &patterns)
{
    QString folders;
    for (;;) {
        const QString top = patterns.first().section(u'/', 0, 0);
        if (!NamePattern(top).isPlain() || !std::ranges::all_of(patterns, [&](const QString &each) {
                return each.startsWith(top + u'/');
            }))
            return folders;
        for (QString &pattern : patterns)
            pattern.remove(0, top.size() + 1);
        folders = joinPath(folders, top);
    }
}

QString nameCountedOn(const QString &name, int steps)
{
    static const QRegularExpression last(R"(\d{1,9}(?=\D*+\z))");
    const QRegularExpressionMatch number = last.match(name);
    if (!number.hasMatch())
        return steps == 0 ? name : name + QString::number(1 + steps);
    return QString(name).replace(number.capturedStart(), number.capturedLength(),
                                 QString::number(number.captured().toInt() + steps)
                                     .rightJustified(number.capturedLength(), u'0'));
}

} // namespace tw
