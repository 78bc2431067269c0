#include "io/outline/parsers.h"
#include "io/tree/parse.h"
#include "model/base/tr.h"

#include <QXmlStreamReader>

namespace tw::outline {
namespace {

/// Qt's reader says what comes, but not exactly where. Since it has accepted each tag before this
/// looks for it, the looking can be simple.
class XmlListener
{
public:
    explicit XmlListener(Outline &outline) : m_outline(outline), m_text(outline.text()) {}

    Status parse()
    {
        QXmlStreamReader reader(m_outline.text());
        reader.setNamespaceProcessing(false);
        while (!reader.atEnd()) {
            const QXmlStreamReader::TokenType token = reader.readNext();
            const int line = static_cast<int>(reader.lineNumber());
            // An entity of the file's own could hold elements, which then lie nowhere in the text.
            if (!reader.entityDeclarations().isEmpty())
                return Error{.line = line,
                             .cause = Tr::tr("XML that declares entities cannot be edited.")};
            if (token == QXmlStreamReader::StartElement)
                beginElement();
            else if (token == QXmlStreamReader::EndElement)
                endElement();
            if (Status extent = tree::checkExtent(m_outline.depth(), 0, line); !extent)
                return extent;
        }
        if (reader.hasError() || m_outline.parts().empty())
            return Error{.line = static_cast<int>(reader.lineNumber()),
                         .cause = Tr::tr("The XML is broken: %1").arg(reader.errorString())};
        return Done{};
    }

private:
    qsizetype pastNext(QStringView mark, qsizetype from) const
    {
        const qsizetype at = m_text.indexOf(mark, from);
        return at < 0 ? m_text.size() : at + mark.size();
    }

    QChar at(qsizetype offset) const { return offset < m_text.size() ? m_text[offset] : u'>'; }

    /// Moves on to the next tag of an element.
    void skipToTag()
    {
        for (;;) {
            m_done = pastNext(u"<", m_done) - 1;
            const QStringView rest = m_text.sliced(m_done);
            const qsizetype begin = m_done;
            if (rest.startsWith(u"<!--")) {
                m_outline.addComment({begin, m_done = pastNext(u"-->", begin)});
            } else if (rest.startsWith(u"<![CDATA[")) {
                m_done = pastNext(u"]]>", begin);
                m_section = {{begin, m_done}, {begin, m_done}, {begin + 9, m_done - 3}};
            } else if (rest.startsWith(u"<?") || rest.startsWith(u"<!")) {
                m_done = rest[1] == u'?' ? pastNext(u"?>", begin) : begin + 2;
            } else {
                return;
            }
        }
    }

    TextRange takeName()
    {
        while (at(m_done).isSpace())
            ++m_done;
        const qsizetype begin = m_done;
        while (!at(m_done).isSpace() && !QStringView(u"=/>").contains(at(m_done)))
            ++m_done;
        return {begin, m_done};
    }

    void beginElement()
    {
        skipToTag();
        const TextRange start{m_done, ++m_done};
        m_outline.open({.whole = start, .value = start, .name = takeName(), .shape = Shape::List});
        for (TextRange key = takeName(); key.end > key.begin; key = takeName()) {
            while (m_done + 1 < m_text.size() && at(m_done) != u'"' && at(m_done) != u'\'')
                ++m_done;
            const TextRange value{m_done, pastNext(m_text.mid(m_done, 1), m_done + 1)};
            m_outline.open({.whole = {key.begin, value.end},
                            .value = value,
                            .inside = {std::min(value.begin + 1, value.end - 1), value.end - 1},
                            .key = key,
                            .escapes = Escapes::Xml,
                            .isAttribute = true});
            m_done = m_outline.close().whole.end;
        }
        m_isEmpty = at(m_done) == u'/';
        m_insides.push_back(m_isEmpty ? m_done : m_done + 1);
        m_done = pastNext(u">", m_done);
        m_isLeaf = true;
        m_section.reset();
    }

    void endElement()
    {
        TextRange inside{m_insides.back(), m_insides.back()};
        m_insides.pop_back();
        if (!std::exchange(m_isEmpty, false)) {
            skipToTag();
            inside.end = std::max(inside.begin, std::exchange(m_done, pastNext(u">", m_done)));
            const bool isSpacing =
                inside.in(m_text).contains(u'\n') && inside.in(m_text).trimmed().isEmpty();
            if (m_isLeaf && inside.end > inside.begin && !isSpacing
                && (m_section || m_outline.commentsIn(inside).empty())) {
                m_outline.open(m_section.value_or(Part{
                    .whole = inside, .value = inside, .inside = inside, .escapes = Escapes::Xml}));
                m_outline.close();
            }
        }
        Part &element = m_outline.close();
        element.inside = inside;
        element.whole.end = element.value.end = m_done;
        m_isLeaf = false;
    }

    Outline &m_outline;
    QStringView m_text;
    qsizetype m_done = 0;
    std::vector<qsizetype> m_insides; ///< Where the content of each open element begins.
    // Of the innermost element.
    bool m_isEmpty = false;
    bool m_isLeaf = false;
    std::optional<Part> m_section; ///< Its CDATA.
};

} // namespace

Status parseXml(Outline &outline)
{
    return XmlListener(outline).parse();
}

} // namespace tw::outline
