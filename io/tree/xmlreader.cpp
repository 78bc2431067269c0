#include "io/tree/parse.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace tw::tree {
namespace {

class XmlParser
{
public:
    XmlParser(const QByteArray &bytes, const XmlDialect &dialect) : m_dialect(dialect)
    {
        // From a device the reader decodes as it goes, so a refusal costs nothing.
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_xml.setDevice(&m_buffer);
    }

    Result<Node> parse()
    {
        while (!m_xml.atEnd()) {
            if (const Status taken = take(m_xml.readNext()); !taken)
                return taken.error();
        }
        if (m_xml.hasError())
            return here(Tr::tr("The XML is broken: %1").arg(m_xml.errorString()));
        return std::move(m_open.front().children.front());
    }

private:
    int line() const { return static_cast<int>(m_xml.lineNumber()); }
    Error here(const QString &cause) const { return {.line = line(), .cause = cause}; }
    bool isInCells() const { return m_dialect.cellLists.contains(m_open.back().tag); }

    Status take(QXmlStreamReader::TokenType token)
    {
        if (token == QXmlStreamReader::StartElement)
            return isInCells() && m_xml.name() == m_dialect.cellTag ? takeCell() : open();
        if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
            return here(Tr::tr("It declares XML entities, which cannot be read."));
        if (token == QXmlStreamReader::EndElement) {
            Node closed = std::move(m_open.back());
            m_open.pop_back();
            m_open.back().children.push_back(std::move(closed));
        } else if (token == QXmlStreamReader::Characters) {
            // Line ends among cells are kept, so that a fault there has its line.
            if (!m_xml.isWhitespace())
                m_open.back().text += m_xml.text().toUtf8();
            else if (isInCells())
                m_open.back().text.append(m_xml.text().count(u'\n'), '\n');
        }
        return Done{};
    }

    Status open()
    {
        Node node{.tag = m_xml.name().toString(), .line = line()};
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            node.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());
        m_open.push_back(std::move(node));
        m_cellCount = 0;
        if (m_open.size() == 2 && m_dialect.checkRoot)
            return m_dialect.checkRoot(m_open.back());
        return checkExtent(std::ssize(m_open) - 1, ++m_nodeCount, line());
    }

    Status takeCell()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView cell = attributes.value(m_dialect.cellAttribute);
        if (cell.contains(u','))
            return here(Tr::tr("A cell must be a whole number from 0 to 4294967295."));
        QByteArray &cells = m_open.back().text;
        if (m_cellCount++ > 0)
            cells += ',';
        cells += cell.isEmpty() ? QByteArray("0") : cell.toLatin1();
        if (m_xml.readNextStartElement())
            return here(Tr::tr("A cell cannot hold other elements."));
        return Done{};
    }

    const XmlDialect &m_dialect;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
    std::vector<Node> m_open{Node()}; ///< The first stands for the document.
    int m_nodeCount = 0;
    std::int64_t m_cellCount = 0;
};

} // namespace

Result<Node> parseXml(const QByteArray &bytes, const XmlDialect &dialect)
{
    Result<Node> root = XmlParser(bytes, dialect).parse();
    if (!root)
        return plainestError(root.error(), bytes);
    return root;
}

} // namespace tw::tree
