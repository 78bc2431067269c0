#pragma once

#include "io/text/textpatch.h"
#include "model/base/result.h"

#include <span>

/// Where the values of a text lie, so that one can be changed and every other character left alone.
namespace tw::outline {

enum class Syntax : std::uint8_t { Text, Json, Xml, C, Python, Lua, Lisp };
/// As a description spells them, in the order of `Syntax`.
inline constexpr std::array syntaxNames{"text", "json", "xml", "c", "python", "lua", "lisp"};

constexpr bool isCode(Syntax syntax)
{
    return syntax == Syntax::C || syntax == Syntax::Python || syntax == Syntax::Lua;
}

using Changes = std::vector<Replacement>;

enum class Shape : std::uint8_t {
    Word,   ///< A number or a name.
    Text,   ///< A string, or a stretch of plain text.
    List,   ///< Brackets, or an element of XML.
    Chain,  ///< Strings that are joined into one.
    Formula ///< Any other code. Its children are the strings and brackets in it.
};

enum class Escapes : std::uint8_t { None, Backslash, Xml };

/// An index into `Outline::parts`.
enum class PartIndex : int { None = -1, Top = 0 };

struct Part
{
    TextRange whole;  ///< With its label and any semicolon, as in `int map[] = {1, 2};`.
    TextRange value;  ///< With its quotes or brackets.
    TextRange inside; ///< Without them.
    TextRange key;    ///< The name that it is stored under, if any.
    TextRange name;   ///< The function, class or tag ahead of its brackets, if any.
    PartIndex index = PartIndex::None; ///< It has none if it was found by the text round it.
    PartIndex parent = PartIndex::None;
    PartIndex past = PartIndex::None; ///< The first part after its descendants.
    Shape shape = Shape::Text;
    Escapes escapes = Escapes::None;
    bool isAttribute = false;

    static Part plainText(TextRange range) { return {range, range, range}; }
    bool isScalar() const { return shape == Shape::Word || shape == Shape::Text; }
    /// A long list of nothing but numbers has none, since it is quicker to split when needed.
    bool hasChildren() const { return static_cast<int>(past) > static_cast<int>(index) + 1; }
};

class Outline
{
public:
    /// JSON and XML must be valid. Code is taken as it comes.
    static Result<Outline> of(QString text, Syntax syntax);
    /// For one item of a list, with its label.
    static Result<Outline> ofItem(QString text, Syntax syntax);

    const QString &text() const { return m_text; }
    Syntax syntax() const { return m_syntax; }
    /// Each is followed by its descendants.
    const std::vector<Part> &parts() const { return m_parts; }
    const Part &operator[](PartIndex index) const { return m_parts[static_cast<int>(index)]; }
    /// The whole text, or the item.
    const Part &top() const { return (*this)[m_top]; }
    QStringView operator[](TextRange range) const { return range.in(m_text); }

    /// With any attributes.
    std::vector<const Part *> members(const Part &part) const;
    /// Without them.
    std::vector<const Part *> items(const Part &part) const;
    /// Those that begin in the range.
    std::span<const TextRange> commentsIn(TextRange range) const;
    bool isInComment(qsizetype offset) const;
    int lineAt(qsizetype offset) const;
    /// The spaces that the line at `offset` begins with.
    QString indentAt(qsizetype offset) const;
    const QString &lineEnd() const { return m_lineEnd; }

    /// For the parsers. Whatever is opened before its `close` becomes a child.
    PartIndex open(Part part);
    Part &close();
    int depth() const { return static_cast<int>(m_open.size()); }
    void addComment(TextRange range) { m_comments.push_back(range); }

private:
    Outline(QString text, Syntax syntax);

    QString m_text;
    QString m_lineEnd;
    Syntax m_syntax;
    PartIndex m_top = PartIndex::Top;
    std::vector<Part> m_parts;
    std::vector<TextRange> m_comments;
    std::vector<PartIndex> m_open;
};

TextRange trimmed(QStringView text, TextRange range);

} // namespace tw::outline
