#include "io/outline/lexer.h"

#include "io/outline/parsers.h"
#include "model/base/limits.h"

#include <QRegularExpression>

namespace tw::outline {
namespace {

class Lexer
{
public:
    explicit Lexer(Outline &outline) : m_outline(outline), m_syntax(outline.syntax()) {}

    std::vector<Token> run()
    {
        static const QRegularExpression script(
            R"((?|<!\[CDATA\[(.*?)\]\]>|<script\b[^>]*+>(.*?)</script>))",
            QRegularExpression::DotMatchesEverythingOption);
        const QString &text = m_outline.text();
        if (!QStringView(text).trimmed().startsWith(u'<'))
            read({0, text.size()});
        else
            for (const QRegularExpressionMatch &match : script.globalMatch(text))
                read({match.capturedStart(1), match.capturedEnd(1)});
        return std::move(m_tokens);
    }

private:
    using Kind = Token::Kind;

    void read(TextRange part)
    {
        m_text = QStringView(m_outline.text()).first(part.end);
        m_beginsLine = true;
        for (m_at = part.begin; m_at < part.end;) {
            if (const QChar next = m_text[m_at]; next.isSpace()) {
                m_beginsLine = m_beginsLine || next == u'\n' || next == u'\r';
                ++m_at;
            } else if (const qsizetype end = endOfComment(); end > m_at) {
                m_outline.addComment({std::exchange(m_at, end), end});
            } else if (!takeString() && !takeBracket()) {
                takeWordOrSign();
            }
        }
        abandonBrackets(0);
    }

    QChar peek(qsizetype offset) const { return offset < m_text.size() ? m_text[offset] : QChar(); }
    bool comes(QStringView mark) const { return m_text.sliced(m_at).startsWith(mark); }

    qsizetype pastNext(QStringView mark, qsizetype from) const
    {
        const qsizetype found = m_text.indexOf(mark, from);
        return found < 0 ? m_text.size() : found + mark.size();
    }

    qsizetype endOfLine() const
    {
        qsizetype end = m_at;
        while (end < m_text.size() && m_text[end] != u'\n' && m_text[end] != u'\r')
            ++end;
        return end;
    }

    /// What closes Lua's `[[` or `[==[` at `from`; empty if there is none.
    QString longBracketAt(qsizetype from) const
    {
        qsizetype end = from + 1;
        while (peek(from) == u'[' && peek(end) == u'=')
            ++end;
        return peek(from) == u'[' && peek(end) == u'[' ? u']' + QString(end - from - 1, u'=') + u']'
                                                       : QString();
    }

    qsizetype endOfComment() const
    {
        const QChar next = m_text[m_at];
        if (m_syntax == Syntax::Python || m_syntax == Syntax::Lisp)
            return next == (m_syntax == Syntax::Lisp ? u';' : u'#') ? endOfLine() : m_at;
        if (m_syntax == Syntax::Lua) {
            if (!comes(u"--"))
                return m_at;
            const QString closing = longBracketAt(m_at + 2);
            return closing.isEmpty() ? endOfLine() : pastNext(closing, m_at);
        }
        if (next == u'#' && comes(u"#if 0"))
            return std::min(pastNext(u"#endif", m_at), pastNext(u"#el", m_at));
        if (next != u'/')
            return m_at;
        return comes(u"/*") ? pastNext(u"*/", m_at + 2) : comes(u"//") ? endOfLine() : m_at;
    }

    void add(Token token)
    {
        token.beginsLine = std::exchange(m_beginsLine, false);
        m_at = token.range.end;
        m_tokens.push_back(token);
    }

    bool addString(qsizetype inside, QStringView closing, Escapes escapes, bool spansLines)
    {
        for (qsizetype end = inside; end < m_text.size(); ++end) {
            const QChar next = m_text[end];
            if (next == closing.front() && m_text.sliced(end).startsWith(closing)) {
                add({.range = {m_at, end + closing.size()},
                     .inside = {inside, end},
                     .kind = Kind::String,
                     .escapes = escapes});
                return true;
            }
            if (next == u'\\' && escapes == Escapes::Backslash)
                end += peek(end + 1) == u'\r' ? 2 : 1;
            else if (next == u'\n' && !spansLines)
                return false;
        }
        // It is never closed, so all the rest is in it.
        add({.range = {m_at, m_text.size()}});
        return true;
    }

    /// `r"\"`, `@"\"`, `r#"\"#` or `R"x(\)x"`.
    bool takeRawString()
    {
        qsizetype quote = m_at + 1;
        while (peek(quote) == u'#' && quote < m_at + 8)
            ++quote;
        if (peek(quote) != u'"' && (peek(quote) != u'\'' || m_syntax != Syntax::Python))
            return false;
        if (m_text[m_at] == u'R' && m_syntax == Syntax::C) {
            const qsizetype length = m_text.mid(quote, 18).indexOf(u'(');
            return length > 0
                   && addString(quote + length + 1,
                                u')' + m_text.mid(quote + 1, length - 1).toString() + u'"',
                                Escapes::None, true);
        }
        const QString quotes(isTripled(quote) ? 3 : 1, m_text[quote]);
        return addString(quote + quotes.size(), quotes + QString(quote - m_at - 1, u'#'),
                         Escapes::None, true);
    }

    bool isTripled(qsizetype quote) const
    {
        return peek(quote + 1) == m_text[quote] && peek(quote + 2) == m_text[quote];
    }

    bool takeString()
    {
        const QChar next = m_text[m_at];
        if (next == u'[' && m_syntax == Syntax::Lua) {
            const QString closing = longBracketAt(m_at);
            return !closing.isEmpty()
                   && addString(m_at + closing.size(), closing, Escapes::None, true);
        }
        if (next == u'r' || next == u'R' || next == u'@')
            return isCode(m_syntax) && takeRawString();
        const QChar last = m_at > 0 ? m_text[m_at - 1] : QChar();
        // Rust has &'a, and C++ has 1'000.
        const bool isQuote = next == u'"' || (next == u'`' && m_syntax == Syntax::C)
                             || (next == u'\'' && isCode(m_syntax) && last != u'&' && last != u'<'
                                 && !last.isDigit());
        if (!isQuote)
            return false;
        const qsizetype count = isTripled(m_at) && isCode(m_syntax) ? 3 : 1;
        // In Rust and Lisp, any string may go on in the next line.
        const bool spansLines = count == 3 || next == u'`' || m_syntax == Syntax::Lisp
                                || (next == u'"' && QStringView(u"\r\n").contains(peek(m_at + 1)));
        return addString(m_at + count, m_text.sliced(m_at, count), Escapes::Backslash, spansLines);
    }

    void abandonBrackets(std::size_t kept)
    {
        for (; m_open.size() > kept; m_open.pop_back())
            m_tokens[m_open.back()].kind = Kind::Sign;
    }

    bool takeBracket()
    {
        constexpr QStringView openers = u"([{";
        const QChar next = m_text[m_at];
        if (next == u'(' || next == u'[' || next == u'{') {
            const bool isTooDeep = std::ssize(m_open) >= limits::nesting;
            if (!isTooDeep)
                m_open.push_back(m_tokens.size());
            add({.range = {m_at, m_at + 1}, .kind = isTooDeep ? Kind::Sign : Kind::Open});
            m_at = isTooDeep ? m_at : endOfNumbers(m_text, m_at).value_or(m_at);
            return true;
        }
        if (next != u')' && next != u']' && next != u'}')
            return false;
        const QChar opener = openers[QStringView(u")]}").indexOf(next)];
        std::size_t depth = m_open.size();
        while (depth > 0 && m_text[m_tokens[m_open[depth - 1]].range.begin] != opener)
            --depth;
        if (depth == 0)
            return false;
        abandonBrackets(depth);
        m_tokens[m_open.back()].partner = m_tokens.size();
        m_open.pop_back();
        add({.range = {m_at, m_at + 1}, .kind = Kind::Close});
        return true;
    }

    /// With the dots and colons that join names, as in `this.map` and `Tile::Wall`.
    qsizetype endOfWord() const
    {
        const auto isLetter = [](QChar c) {
            return c.isLetterOrNumber() || c == u'_' || c == u'$';
        };
        for (qsizetype end = m_at;; ++end) {
            const QChar next = peek(end);
            if (m_syntax == Syntax::Lisp) {
                if (next.isNull() || next.isSpace() || QStringView(u"()[]{}\";").contains(next))
                    return end;
            } else if (next == u':' && peek(end + 1) == u':' && end > m_at) {
                ++end;
            } else if (!isLetter(next)) {
                const bool joins =
                    next == u'.' && peek(end + 1) != u'.'
                    && (end > m_at ? isLetter(peek(end + 1)) || m_text[m_at].isDigit()
                                   : peek(end + 1).isDigit());
                const bool isExponent = end > m_at && m_text[m_at].isDigit()
                                        && m_text[end - 1].toLower() == u'e'
                                        && (next == u'-' || next == u'+');
                if (!joins && !isExponent)
                    return end;
            }
        }
    }

    /// A pattern of JavaScript's can have brackets and quotes without partners.
    qsizetype endOfPattern() const
    {
        constexpr qsizetype longest = 300;
        if (m_syntax != Syntax::C || m_text[m_at] != u'/' || m_tokens.empty()
            || !QStringView(u"(,=:").contains(m_text[m_tokens.back().range.end - 1]))
            return m_at;
        for (qsizetype end = m_at + 1; end < m_at + longest && peek(end) != u'\n'; ++end) {
            if (peek(end) == u'/')
                return end + 1;
            end += peek(end) == u'\\' ? 1 : 0;
        }
        return m_at;
    }

    void takeWordOrSign()
    {
        if (const qsizetype end = endOfWord(); end > m_at) {
            const bool isNumber = m_text[m_at].isDigit() || m_text[m_at] == u'.';
            add({.range = {m_at, end}, .kind = isNumber ? Kind::Number : Kind::Name});
            return;
        }
        const bool isPair =
            comes(u"..") || comes(u"=>")
            || (peek(m_at + 1) == u'=' && QStringView(u"=!<>:+-*/~|&").contains(m_text[m_at]));
        add({.range = {m_at, std::max(endOfPattern(), m_at + (isPair ? 2 : 1))}});
    }

    Outline &m_outline;
    Syntax m_syntax;
    QStringView m_text; ///< Up to the end of the script that is being read.
    qsizetype m_at = 0;
    bool m_beginsLine = true;
    std::vector<Token> m_tokens;
    std::vector<std::size_t> m_open;
};

} // namespace

std::vector<Token> tokensOf(Outline &outline)
{
    return Lexer(outline).run();
}

} // namespace tw::outline
