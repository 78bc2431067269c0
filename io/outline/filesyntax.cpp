#include "io/outline/filesyntax.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw::outline {

Syntax syntaxOf(const QString &name, const QByteArray &start)
{
    const auto listed = [](const QString &words) { return words.split(u' '); };
    static const std::vector<std::pair<Syntax, QStringList>> extensions{
        {Syntax::C,
         listed("c h cc cpp cxx hpp hh inc inl ino pde cs java js mjs cjs jsx ts tsx rs go kt "
                "swift dart scala php hx as d zig odin m mm nut gml html htm vue svelte json5")},
        {Syntax::Python, listed("py pyw gd rb nim jl coffee cr ex exs pl r toml")},
        {Syntax::Lua, listed("lua elm hs moon")},
        {Syntax::Lisp, listed("lisp scm rkt el clj cljs edn fnl")}};
    static const QRegularExpression json(R"(\A\s*+(?:\{\s*+["/]|\[\s*+(?:[\[{"/]|-?\d++\s*+,)))");
    static const QRegularExpression xml(R"(\A\s*+<(?:[?!]|[A-Za-z][\w:.-]++[\s>]))");
    static const QRegularExpression lisp(R"(\A(?:\s*+;.*+)*+\s*+\([a-z][\w-]++\s)");
    const QString extension = QFileInfo(name).suffix().toLower();
    for (const auto &[syntax, known] : extensions) {
        if (known.contains(extension))
            return syntax;
    }
    const QString text = QString::fromUtf8(start).remove(QChar::ByteOrderMark);
    return extension == "json" || text.contains(json) ? Syntax::Json
           : extension == "xml" || text.contains(xml) ? Syntax::Xml
           : text.contains(lisp)                      ? Syntax::Lisp
                                                      : Syntax::Text;
}

} // namespace tw::outline
