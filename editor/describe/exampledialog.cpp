// "Levels look like this": the user selects the text of one.

#include "editor/describe/levelchooser.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "io/disk/disksource.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTextBlock>

namespace tw {
namespace {

class ExampleDialog final : public QDialog
{
public:
    ExampleDialog(QWidget *parent, const QString &path)
        : QDialog(parent), m_folder(DiskSource().isFolder(path) ? path : folderOf(path)),
          m_path(path)
    {
        setWindowTitle(Tr::tr("Point Out a Level"));
        m_view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_view->setReadOnly(true);
        m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_view->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_view->setTabChangesFocus(true);
        m_view->setPlaceholderText(Tr::tr("Choose a file that has a level in it."));
        setLayout(columnLayout(
            {wrapped(plainLabel(Tr::tr(
                 "Select the text of one level. Tilewright then finds the others like it."))),
             rowLayout(
                 {pushButton(Tr::tr("Choose a &File…"), [this] { chooseFile(); }), {m_name, 1}}),
             {m_view, 1},
             m_message,
             m_buttons}));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        connect(m_view, &QPlainTextEdit::copyAvailable, m_buttons->button(QDialogButtonBox::Ok),
                &QWidget::setEnabled);
        resize(QSize(860, 620).boundedTo(screen()->availableSize() - QSize(20, 60)));
    }

    Status showFile(const QString &path)
    {
        constexpr qint64 largestShown = 4 * limits::megabyte;
        const Result<QByteArray> bytes = readFile(path, largestShown);
        if (!bytes)
            return bytes.error();
        const QString text = StoredText::decode(*bytes).text;
        if (text.contains(QChar::Null))
            return Error{.file = path, .cause = Tr::tr("It is not text.")};
        if (!DiskSource().liesUnder(path, m_folder))
            return Error{.file = path, .cause = Tr::tr("It is not in the game's folder.")};
        m_file = path;
        m_lines = linesIn(text, {0, text.size()}, DoubledCr::TwoEnds);
        m_view->setPlainText(text);
        m_view->setFocus();
        m_name->setText(QDir(m_folder).relativeFilePath(path));
        return Done{};
    }

    const described::Draft &draft() const { return m_draft; }

    void accept() override
    {
        const QTextCursor cursor = m_view->textCursor();
        const TextRange range{offsetOf(cursor.selectionStart()), offsetOf(cursor.selectionEnd())};
        const auto survey =
            surveyWithProgress(this, {DiskSource().isFolder(m_path) ? m_path : m_file},
                               {.example = described::DraftOptions::Example{m_file, range}});
        if (survey && *survey && !(*survey)->drafts.empty()) {
            m_draft = (*survey)->drafts.front();
            QDialog::accept();
        } else if (survey) {
            m_message->setText((*survey ? *(*survey)->doubt : survey->error()).text());
        }
    }

private:
    void chooseFile()
    {
        const QString path = QFileDialog::getOpenFileName(
            this, windowTitle(), m_file.isEmpty() ? m_folder : folderOf(m_file));
        const Status shown = path.isEmpty() ? Done{} : showFile(path);
        m_message->setText(shown ? QString() : shown.error().text());
    }

    /// The view counts each line end as one character.
    qsizetype offsetOf(int position) const
    {
        const QTextBlock block = m_view->document()->findBlock(position);
        return block.blockNumber() < std::ssize(m_lines)
                   ? m_lines[block.blockNumber()].begin + position - block.position()
                   : m_lines.back().end;
    }

    QString m_folder;
    QString m_path;
    QString m_file;
    std::vector<TextRange> m_lines;
    described::Draft m_draft;
    QLabel *m_name = plainLabel();
    QPlainTextEdit *m_view = named(Tr::tr("Text of the file"), new QPlainTextEdit);
    QLabel *m_message = wrapped(named(Tr::tr("What could not be read"), plainLabel()));
    QDialogButtonBox *m_buttons = dialogButtons(*this, Tr::tr("&Levels Look Like This"));
};

} // namespace

std::optional<described::Draft> askForExample(QWidget *parent, const QString &path,
                                              const QString &likelyFile)
{
    ExampleDialog dialog(parent, path);
    std::ignore = dialog.showFile(likelyFile); // otherwise the user chooses one
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.draft()) : std::nullopt;
}

} // namespace tw
