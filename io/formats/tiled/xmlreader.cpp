#include "io/formats/tiled/node.h"
#include "model/base/tr.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace tw::tiled {
namespace {

class XmlParser
{
public:
    XmlParser(const QByteArray &bytes, const RootCheck &check) : m_check(check)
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
    bool isInCells() const { return m_open.back().tag == u"data" || m_open.back().tag == u"chunk"; }

    Status take(QXmlStreamReader::TokenType token)
    {
        if (token == QXmlStreamReader::StartElement)
            return isInCells() && m_xml.name() == u"tile" ? takeCell() : open();
        if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
            return here(Tr::tr("It declares XML entities, which Tiled's files never do."));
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
        if (m_open.size() == 2 && m_check)
            return m_check(m_open.back());
        return checkExtent(std::ssize(m_open) - 1, ++m_nodeCount, line());
    }

    Status takeCell()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView gid = attributes.value(QLatin1StringView("gid"));
        if (gid.contains(u','))
            return here(Tr::tr("A gid must be one whole number."));
        QByteArray &cells = m_open.back().text;
        if (m_cellCount++ > 0)
            cells += ',';
        cells += gid.isEmpty() ? QByteArray("0") : gid.toLatin1();
        if (m_xml.readNextStartElement())
            return here(Tr::tr("A cell cannot hold other elements."));
        return Done{};
    }

    const RootCheck &m_check;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
    std::vector<Node> m_open{Node()}; ///< The first stands for the document.
    int m_nodeCount = 0;
    std::int64_t m_cellCount = 0;
};

} // namespace

Result<Node> parseXml(const QByteArray &bytes, const RootCheck &check)
{
    Result<Node> root = XmlParser(bytes, check).parse();
    if (!root)
        return orMergeConflict(root.error(), bytes);
    return root;
}

} // namespace tw::tiled
