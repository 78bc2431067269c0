#include "app/commands/junit.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tw {

QByteArray junitOf(const QString &path, const std::vector<JunitCase> &cases)
{
    using End = JunitCase::End;
    // XML 1.0 has no way to write these, and Qt 6.4 would give up the whole file.
    static const QRegularExpression unwritable(
        R"([\x{0}-\x{8}\x{b}\x{c}\x{e}-\x{1f}\x{fffe}\x{ffff}])");
    const auto clean = [](QString text) { return text.replace(unwritable, " "); };
    const auto count = [&](End end) {
        return QString::number(std::ranges::count(cases, end, &JunitCase::end));
    };
    QString suite = QDir::cleanPath(path);
    if (suite == u"." || suite.startsWith(u".."))
        suite = QDir(QDir::cleanPath(QDir(path).absolutePath())).dirName();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", clean(suite));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", count(End::Failed));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", count(End::Skipped));
    for (const JunitCase &each : cases) {
        xml.writeStartElement("testcase");
        // Jenkins cuts this at a dot, into a package and a class.
        xml.writeAttribute("classname", clean(suite).replace(u'.', u'_'));
        xml.writeAttribute("name", clean(each.name));
        if (each.end != End::Passed) {
            xml.writeStartElement(each.end == End::Failed ? "failure" : "skipped");
            xml.writeAttribute("message", clean(each.reason));
            // GitLab shows only the text.
            xml.writeCharacters(clean(each.reason));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace tw
