#include "editor/files/commandfield.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QProcess>
#include <QRegularExpression>
#include <QTextEdit>

namespace tw {
namespace {

QString listedWords(const QStringList &words)
{
    QStringList lines;
    for (const QString &word : words) {
        const QString shown = withHiddenShown(word);
        const QString number = QString::number(lines.size());
        lines.append(lines.isEmpty()  ? Tr::tr("Program: %1").arg(shown)
                     : word.isEmpty() ? Tr::tr("Argument %1 is empty.").arg(number)
                                      : Tr::tr("Argument %1: %2").arg(number, shown));
    }
    if (std::ranges::any_of(words, [](const QString &word) { return word.startsWith(u'\''); }))
        lines.append(
            Tr::tr("Single quotes are passed on. Use double quotes to keep words together."));
    return lines.join(u'\n');
}

/// Unlike a label, it breaks a long word, so none can run out of sight.
QTextEdit *makeWordList()
{
    constexpr int mostLines = 14;
    auto *list = named(Tr::tr("What will be run"), new QTextEdit);
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setAutoFillBackground(false);
    QObject::connect(list->document()->documentLayout(),
                     &QAbstractTextDocumentLayout::documentSizeChanged, list, [list](QSizeF size) {
                         list->setFixedHeight(std::min(
                             qCeil(size.height()), mostLines * list->fontMetrics().lineSpacing()));
                     });
    return list;
}

} // namespace

QString lineOfCommand(const QStringList &words)
{
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList quoted;
    for (QString word : words) {
        word.replace(u'"', R"(""")");
        quoted.append(word.isEmpty() || word.contains(space) ? u'"' + word + u'"' : word);
    }
    return quoted.join(u' ');
}

QString withHiddenShown(const QString &text)
{
    // Only a single space between two other characters speaks for itself.
    static const QRegularExpression hidden(
        R"(\A | \z|(?<= ) |(?! )[\p{C}\p{Z}\x{34f}\x{115f}\x{1160}\x{17b4}\x{17b5}\x{180b}-\x{180f})"
        R"(\x{2800}\x{3164}\x{fe00}-\x{fe0f}\x{ffa0}\x{fffc}\x{e0100}-\x{e01ef}])");
    // Half of a surrogate pair would keep the pattern from matching at all.
    const QString whole = QString::fromUtf8(text.toUtf8());
    QString shown;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : hidden.globalMatch(whole)) {
        shown += whole.mid(done, match.capturedStart() - done)
                 + QString::asprintf("<U+%04X>", match.captured().toUcs4().first());
        done = match.capturedEnd();
    }
    return shown + whole.mid(done);
}

CommandField::CommandField(const QString &name, const QStringList &words, Filler fill)
    : m_fill(std::move(fill)), m_line(named(name, new QLineEdit)), m_list(makeWordList()),
      m_fault(wrapped(named(Tr::tr("Why it cannot be run"), plainLabel())))
{
    QPalette warning;
    warning.setColor(QPalette::WindowText, colourOf(Tone::Bad));
    m_fault->setPalette(warning);
    setLayout(columnLayout({m_line, m_list, m_fault}, noMargins));
    setFocusProxy(m_line);
    connect(m_line, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_words = QProcess::splitCommand(text);
        showWords();
    });
    setWords(words);
}

void CommandField::setWords(const QStringList &words)
{
    m_words = words;
    m_line->setText(withHiddenShown(lineOfCommand(words)));
    m_line->setCursorPosition(0);
    showWords();
}

void CommandField::showWords()
{
    const Result<QStringList> passed = m_words.isEmpty() ? QStringList() : m_fill(m_words);
    m_canRun = passed && !m_words.isEmpty();
    m_list->setPlainText(listedWords(passed ? *passed : m_words));
    m_fault->setText(passed ? QString() : withHiddenShown(passed.error().cause));
    m_fault->setHidden(static_cast<bool>(passed));
    Q_EMIT changed();
}

} // namespace tw
