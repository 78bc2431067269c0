#include "io/outline/lexer.h"
#include "io/outline/parsers.h"

namespace tw::outline {
namespace {

/// Makes an item of each statement and of each thing between two commas. Only literals need to come
/// out right: what is not understood is a formula.
class CodeParser
{
public:
    explicit CodeParser(Outline &outline) : m_outline(outline), m_tokens(tokensOf(outline)) {}

    void run()
    {
        Part top = Part::plainText({0, m_outline.text().size()});
        top.shape = Shape::List;
        m_outline.open(top);
        addItems(piecesBetween(0, m_tokens.size()), true);
        m_outline.close();
    }

private:
    using Kind = Token::Kind;
    /// Tokens that lie in the same brackets. An opening bracket stands for all up to its partner.
    using Pieces = std::span<const Token *const>;

    std::vector<const Token *> piecesBetween(std::size_t first, std::size_t past) const
    {
        std::vector<const Token *> pieces;
        for (std::size_t i = first; i < past; i = std::max(i, m_tokens[i].partner) + 1)
            pieces.push_back(&m_tokens[i]);
        return pieces;
    }

    QStringView spelling(const Token *token) const { return m_outline[token->range]; }
    bool isSign(const Token *token, QStringView sign) const
    {
        return token->kind == Kind::Sign && spelling(token) == sign;
    }
    bool isLisp() const { return m_outline.syntax() == Syntax::Lisp; }

    TextRange rangeOf(Pieces pieces) const
    {
        const Token *last = pieces.back();
        return {pieces.front()->range.begin,
                (last->kind == Kind::Open ? m_tokens[last->partner] : *last).range.end};
    }

    /// Whether a statement goes on in the line that `next` begins.
    bool goesOn(Pieces before, const Token *next) const
    {
        const Token *last = before.back();
        if (isSign(before.front(), u"#"))
            return false;
        if (isSign(last, u":"))
            return before.size() == 2 && next->kind != Kind::Name;
        if (last->kind == Kind::Sign || next->kind == Kind::Sign)
            return !isSign(next, u"#") && !isSign(next, u"@") && !isSign(last, u">");
        return spelling(next) == u"{" || (last->kind == Kind::String && next->kind == Kind::String);
    }

    void addItems(Pieces pieces, bool hasStatements)
    {
        std::size_t first = 0;
        const auto addUpTo = [&](std::size_t past, const Token *semicolon = nullptr) {
            if (past > first)
                addItem(pieces.subspan(first, past - first), semicolon);
            first = past;
        };
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (isSign(pieces[i], u",") || isSign(pieces[i], u";")) {
                addUpTo(i, isSign(pieces[i], u";") ? pieces[i] : nullptr);
                ++first;
            } else if (i > first
                       && (isLisp()
                           || (hasStatements && pieces[i]->beginsLine
                               && !goesOn(pieces.subspan(first, i - first), pieces[i])))) {
                addUpTo(i);
            }
        }
        addUpTo(pieces.size());
    }

    /// How many of the pieces are the label, with the sign that ends it.
    std::size_t labelLength(Pieces pieces) const
    {
        if (pieces.size() > 3 && isSign(pieces[0], u"#") && spelling(pieces[1]) == u"define")
            return 3;
        for (std::size_t count = pieces.size() - 1; count > 1; --count) {
            if (isSign(pieces[count - 1], u"=") || isSign(pieces[count - 1], u":="))
                return count;
        }
        const bool isPair = pieces.size() > 2 && m_outline.syntax() != Syntax::Lua
                            && (isSign(pieces[1], u":") || isSign(pieces[1], u"=>"));
        return isPair ? 2 : 0;
    }

    TextRange keyIn(Pieces label) const
    {
        const Token *first = label.front();
        if (label.size() == 2 && first->kind == Kind::Open
            && first + 2 == &m_tokens[first->partner])
            ++first;
        if (label.size() == 2)
            return first->kind == Kind::String ? first->inside : first->range;
        if (label.size() == 3 && first->kind == Kind::Name && spelling(label[1]) == u"[")
            return rangeOf(label.first(2));
        TextRange key;
        for (const Token *token : label) {
            // A type follows a name's colon, and a statement that of a case.
            if (isSign(token, u":") && spelling(first) != u"case" && spelling(first) != u"default")
                break;
            if (token->kind == Kind::Name && spelling(token) != u"PROGMEM")
                key = token->range;
        }
        return key;
    }

    bool isChain(Pieces pieces) const
    {
        const auto joins = [&](const Token *token) {
            return token->kind == Kind::String || isSign(token, u"+") || isSign(token, u"..")
                   || isSign(token, u".") || isSign(token, u"\\");
        };
        return pieces.size() > 1 && pieces.front()->kind == Kind::String
               && pieces.back()->kind == Kind::String && std::ranges::all_of(pieces, joins);
    }

    /// Brackets with at most a type or a function ahead of them, as in `new int[] {`.
    bool isList(Pieces pieces) const
    {
        const auto mayLead = [&](const Token *token) {
            return token->kind == Kind::Name
                   || (token->kind == Kind::Open && spelling(pieces.back()) == u"{")
                   || (token->kind == Kind::Sign
                       && QStringView(u"!&<>:").contains(spelling(token)));
        };
        return pieces.back()->kind == Kind::Open
               && std::ranges::all_of(pieces.first(pieces.size() - 1), mayLead);
    }

    void addItem(Pieces pieces, const Token *semicolon = nullptr)
    {
        const std::size_t label = labelLength(pieces);
        const Pieces value = pieces.subspan(label);
        Part part = Part::plainText(rangeOf(value));
        part.whole = {pieces.front()->range.begin,
                      semicolon ? semicolon->range.end : part.value.end};
        if (label > 0)
            part.key = keyIn(pieces.first(label));
        if (isList(value)) {
            addList(part, value);
            return;
        }
        const bool isNegative =
            value.size() == 2 && isSign(value[0], u"-") && value[1]->kind == Kind::Number;
        if (value.size() == 1 && value[0]->kind == Kind::String) {
            part.inside = value[0]->inside;
            part.escapes = value[0]->escapes;
        } else {
            part.shape = value.size() == 1 || isNegative ? Shape::Word
                         : isChain(value)                ? Shape::Chain
                                                         : Shape::Formula;
        }
        m_outline.open(part);
        for (std::size_t i = 0; i < value.size() && !part.isScalar(); ++i) {
            const std::size_t lead =
                value[i]->kind == Kind::Open && i > 0 && value[i - 1]->kind == Kind::Name ? 1 : 0;
            if (value[i]->kind == Kind::Open || value[i]->kind == Kind::String)
                addItem(value.subspan(i - lead, 1 + lead));
        }
        m_outline.close();
    }

    void addList(Part part, Pieces value)
    {
        const Token *bracket = value.back();
        const std::vector<const Token *> content =
            piecesBetween(bracket - m_tokens.data() + 1, bracket->partner);
        const bool hasHead = isLisp() && !content.empty() && content.front()->kind == Kind::Name;
        part.shape = Shape::List;
        part.inside = {(hasHead ? content.front() : bracket)->range.end,
                       m_tokens[bracket->partner].range.begin};
        for (const Token *token : hasHead ? Pieces(content).first(1) : value)
            part.name = token->kind == Kind::Name ? token->range : part.name;
        m_outline.open(part);
        addItems(Pieces(content).subspan(hasHead ? 1 : 0), spelling(bracket) == u"{");
        m_outline.close();
    }

    Outline &m_outline;
    std::vector<Token> m_tokens;
};

} // namespace

void parseCode(Outline &outline)
{
    CodeParser(outline).run();
}

} // namespace tw::outline
