#include "io/codec/tree/values.h"

#include "io/outline/literals.h"
#include "model/base/tr.h"

#include <ranges>

namespace tw::tree {
namespace {

/// No and yes.
constexpr std::array<std::array<QStringView, 2>, 5> flagWords{
    {{u"false", u"true"}, {u"False", u"True"}, {u"#f", u"#t"}, {u"0", u"1"}, {u"no", u"yes"}}};

QString wordFor(const Value &value, QStringView model, Syntax syntax)
{
    if (const bool *flag = std::get_if<bool>(&value)) {
        const auto *words = std::ranges::find_if(
            flagWords, [&](const auto &pair) { return std::ranges::count(pair, model) > 0; });
        if (words == flagWords.end())
            words = &flagWords[syntax == Syntax::Python ? 1 : syntax == Syntax::Lisp ? 2 : 0];
        return (*words)[*flag ? 1 : 0].toString();
    }
    if (const int *whole = std::get_if<int>(&value))
        return outline::spelledLike(model, *whole);
    if (const double *real = std::get_if<double>(&value))
        return outline::spelledLike(model, *real);
    return valueToText(value);
}

bool isWrittenBare(const Value &value)
{
    return std::holds_alternative<bool>(value) || std::holds_alternative<int>(value)
           || std::holds_alternative<double>(value);
}

} // namespace

std::optional<Part> valuePartAt(const Outline &outline, const Part &owner, const Place &place,
                                const Value &example)
{
    std::optional<Part> part = place.firstIn(outline, owner);
    if (!part)
        return {};
    if (part->index != outline::PartIndex::None)
        return scalarOf(outline, *part).value_or(*part);
    const std::vector<TextRange> words = outline::wordsIn(outline.text(), part->inside);
    return Part::plainText(words.empty() || std::holds_alternative<QString>(example)
                               ? outline::trimmed(outline.text(), part->inside)
                               : words.front());
}

std::optional<Value> valueOf(const Outline &outline, const Part &part, const Value &example)
{
    if (!part.isScalar())
        return {};
    const QString text = textOf(outline, part);
    if (std::holds_alternative<bool>(example)) {
        for (const auto &[no, yes] : flagWords) {
            if (text == no || text == yes)
                return text == yes;
        }
    }
    if (!isWrittenBare(example) || std::holds_alternative<bool>(example))
        return valueFromText(text, example);
    const std::optional<double> number = outline::numberIn(text);
    if (!number || std::holds_alternative<double>(example))
        return number;
    const bool isWhole =
        *number == std::floor(*number) && std::abs(*number) <= FieldSpec::unbounded;
    return isWhole ? std::optional<Value>(static_cast<int>(*number)) : std::nullopt;
}

Replacement ValueWriter::respelled(const Part &part, const Value &value) const
{
    static const QRegularExpression name(R"(\A[\w.:#-]+\z)");
    const QString word = wordFor(value, m_outline[part.inside], m_outline.syntax());
    if (part.shape == Shape::Text)
        return {part.inside, escapedFor(m_outline, part, word)};
    // A name stays a name, such as that of a constant.
    const bool wasName = m_outline.syntax() != Syntax::Json && part.shape == Shape::Word
                         && !outline::numberIn(m_outline[part.value])
                         && !QStringList{"null", "None", "nil"}.contains(m_outline[part.value]);
    if (isWrittenBare(value) || (wasName && word.contains(name)))
        return {part.value, word};
    QString quoted = word;
    quoted.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
    return {part.value, u'"' + quoted + u'"'};
}

void ValueWriter::replace(const Part &part, const Value &value)
{
    m_changes.push_back(respelled(part, value));
}

Status ValueWriter::put(const Part &owner, const Place &place, const Value &value)
{
    const std::optional<Part> part = valuePartAt(m_outline, owner, place, value);
    if (!part)
        return add(owner, place, value);
    // In a number's place, a name is a constant whose value is not known.
    if (!part->isScalar() || (isCode(m_outline.syntax()) && !valueOf(m_outline, *part, value)))
        return Error{.cause = Tr::tr("%1 is worked out by the game's code, so it cannot be changed "
                                     "here. Undo that change, or put a plain value in the file.")
                                  .arg(quotedLines({m_outline[part->value].toString()}))};
    replace(*part, value);
    return Done{};
}

Status ValueWriter::add(const Part &owner, const Place &place, const Value &value)
{
    static const QRegularExpression plainKey(R"(\A[^\W\d][\w-]*\z)");
    const std::optional<Part> list =
        place.isPath() ? place.parent().firstIn(m_outline, owner) : std::nullopt;
    const std::vector<const Part *> members =
        list ? m_outline.members(*list) : std::vector<const Part *>();
    const bool isNext = list && place.lastStep() == QString::number(m_outline.items(*list).size());
    for (const Part *model : members | std::views::reverse) {
        const TextRange label = model->key.end > model->key.begin ? model->key : model->name;
        std::optional<Part> scalar = scalarOf(m_outline, *model);
        if (!scalar
            || (!isNext && (label.end == label.begin || !place.lastStep().contains(plainKey))))
            continue;
        // Its spelling is no guide, since it is another value.
        if (m_outline.syntax() != Syntax::Xml)
            scalar->shape = Shape::Formula;
        scalar->inside = m_outline.syntax() == Syntax::Xml ? scalar->inside : TextRange();
        Changes own{respelled(*scalar, value)};
        if (!isNext)
            rename(m_outline, *model, label, place.lastStep(), own);
        const QString text = changedText(m_outline, model->whole, own);
        if (model->isAttribute)
            m_changes.push_back({{model->whole.end, model->whole.end}, u' ' + text});
        else
            m_lists.addAfter(isNext ? *members.back() : *model, {text});
        return Done{};
    }
    return Error{.cause = Tr::tr("The file has nothing at \"%1\" that could hold %2.")
                              .arg(place.text(), quotedLines({valueToText(value)}))};
}

void rename(const Outline &outline, const Part &part, TextRange name, const QString &other,
            Changes &changes)
{
    changes.push_back({name, other});
    if (outline.syntax() != Syntax::Xml || part.isAttribute || outline[part.value].endsWith(u"/>"))
        return;
    const qsizetype endTag = part.inside.end + 2;
    changes.push_back({{endTag, endTag + name.end - name.begin}, other});
}

} // namespace tw::tree
