#include "editor/files/commandfield.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QProcess>

namespace tw {
namespace {

QString listedWords(const QStringList &words)
{
    QStringList lines;
    for (const QString &word : words) {
        lines.append(lines.isEmpty()
                         ? Tr::tr("Program: %1").arg(word)
                         : Tr::tr("Argument %1: %2").arg(QString::number(lines.size()), word));
    }
    if (std::ranges::any_of(words, [](const QString &word) { return word.startsWith(u'\''); }))
        lines.append(
            Tr::tr("Single quotes are passed on. Use double quotes to keep words together."));
    return lines.join(u'\n');
}

} // namespace

QStringList wordsOfCommand(const QString &command, const QString &level)
{
    return QProcess::splitCommand(command).replaceInStrings("{level}", level);
}

CommandField::CommandField(const QString &name, const QString &command, const QString &level)
    : m_line(new QLineEdit)
{
    m_line->setAccessibleName(name);
    QLabel *words = named(Tr::tr("What will be run"), plainLabel());
    words->setIndent(8);
    connect(m_line, &QLineEdit::textChanged, words, [words, level](const QString &text) {
        words->setText(listedWords(wordsOfCommand(text, level)));
    });
    m_line->setText(command);
    setLayout(columnLayout({m_line, words}, noMargins));
}

QString CommandField::command() const
{
    return m_line->text().trimmed();
}

} // namespace tw
