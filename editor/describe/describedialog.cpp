#include "editor/describe/describedialog.h"

#include "editor/describe/levelchooser.h"
#include "editor/describe/levelpreview.h"
#include "editor/describe/tilespage.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/disk/writer.h"
#include "io/games/discovery.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QCheckBox>
#include <QDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTimer>

namespace tw {

namespace {

class DescribeDialog final : public QDialog
{
public:
    /// `stored` is the description's file as it is now; empty for a new one.
    DescribeDialog(QWidget *parent, const QString &path, const QString &levelsPath,
                   const QByteArray &stored)
        : QDialog(parent), m_path(path), m_levelsPath(Address::of(DiskSource(), levelsPath).path),
          m_stored(stored), m_model(this, folderOf(path), levelsPath)
    {
        setWindowTitle(isNew() ? Tr::tr("Describe a Game") : Tr::tr("Edit the Description"));
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setTabChangesFocus(true);
        m_tabs->tabBar()->setAccessibleName(Tr::tr("Description"));
        m_tabs->addTab(m_tiles, Tr::tr("&Tiles"));
        m_tabs->addTab(m_text, Tr::tr("Te&xt"));
        m_typing.setSingleShot(true);
        m_typing.setInterval(300);
        layOut();
        connectControls();
    }

    /// The pages hold levels of the model's game, and would otherwise outlive it.
    ~DescribeDialog() override
    {
        m_name->blockSignals(true);
        m_tabs->blockSignals(true);
        m_model.blockSignals(true);
        delete m_tabs;
        delete m_preview;
    }
    Q_DISABLE_COPY_MOVE(DescribeDialog)

    void start(const QString &text, const QStringList &notes)
    {
        m_notes = notes;
        m_model.setText(m_first = text, true);
        focusFirstControl(*m_tiles);
    }

    void start(const described::Draft &draft)
    {
        m_files.clear();
        for (const QString &name : draft.files)
            m_files.append(joinPath(draft.folder, name));
        start(draft.text, QStringList{draft.summary} + draft.notes);
    }

    void goToLine(int line)
    {
        m_tabs->setCurrentWidget(m_text);
        m_text->setTextCursor(QTextCursor(m_text->document()->findBlockByNumber(line - 1)));
        m_text->setFocus();
    }

    void accept() override
    {
        settle();
        if (m_model.fault())
            return;
        const Result<QByteArray> now = readFile(m_path, limits::descriptionBytes);
        if (now && *now != m_stored
            && !confirm(this, Tr::tr("Another program has changed these files. Replace them?"),
                        m_path, Tr::tr("&Replace")))
            return;
        if (const Status written =
                writeFile(m_path, StoredText::decode(m_stored).encode(m_model.text()));
            !written)
            showError(this, Tr::tr("The description could not be saved."), written.error());
        else
            QDialog::accept();
    }

    void reject() override
    {
        settle();
        if (mayDropChanges())
            QDialog::reject();
    }

protected:
    /// Enter ends the typing of a name. It must not end the dialog too.
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter)
            focusFirstControl(*m_tabs->currentWidget());
        else
            QDialog::keyPressEvent(event);
    }

private:
    bool isNew() const { return m_stored.isNull(); }

    void layOut()
    {
        QLabel *nameLabel = new QLabel(Tr::tr("&Game"));
        nameLabel->setBuddy(m_name);
        QBoxLayout *top = rowLayout({nameLabel, {m_name, 1}, m_cells, m_isClosed});
        m_cells->setVisible(isNew());
        if (isNew())
            m_buttons->addButton(pushButton(Tr::tr("&Other Files…"), [this] { chooseOthers(); }),
                                 QDialogButtonBox::ResetRole);

        auto *grid = new QGridLayout(this);
        const QString intro = isNew()
                                  ? Tr::tr("Tilewright does not know this game yet. Name its "
                                           "tiles, or just go on: all of it can be changed later. "
                                           "The levels stay as they are, and this is saved as %1.")
                                  : "%1";
        grid->addWidget(hintLabel(intro.arg(m_path)), 0, 0, 1, 2);
        grid->addLayout(top, 1, 0, 1, 2);
        grid->addWidget(m_tabs, 2, 0);
        grid->addWidget(m_preview, 2, 1);
        grid->addWidget(m_message, 3, 0, 1, 2);
        grid->addWidget(m_buttons, 4, 0, 1, 2);
        grid->setRowStretch(2, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
        resize(QSize(1100, 680).boundedTo(screen()->availableSize() - QSize(20, 60)));
    }

    void connectControls()
    {
        connect(&m_model, &DescriptionModel::changed, this, [this] { follow(); });
        connect(m_tiles, &TilesPage::selectionChanged, this,
                [this] { m_preview->mark(m_tiles->selected()); });
        connect(m_preview, &LevelPreview::picked, this, [this](GridIndex grid, Cell cell) {
            // This also ends the typing of a name, which belongs to the tile that was selected.
            if (m_tabs->currentWidget() == m_tiles)
                focusFirstControl(*m_tiles);
            m_tiles->select(grid, cell);
        });
        connect(m_name, &QLineEdit::editingFinished, this, [this] { takeName(); });
        connect(m_isClosed, &QCheckBox::clicked, this, [this](bool isOn) {
            m_model.change("checks",
                           {{"closed", isOn ? std::optional<QString>("true") : std::nullopt}});
        });
        connect(m_cells, &QComboBox::activated, this, [this] { draftAgain(); });
        connect(m_text, &QPlainTextEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        connect(&m_typing, &QTimer::timeout, this, [this] { takeText(); });
        connect(m_tabs, &QTabWidget::currentChanged, this, [this] { settle(); });
    }

    /// Takes what is still being typed.
    void settle()
    {
        if (m_typing.isActive())
            takeText();
        m_tiles->commitName();
        takeName();
    }

    void takeName()
    {
        if (!m_name->isModified() || m_name->text().trimmed().isEmpty())
            return;
        m_name->setModified(false);
        m_model.change(QString(), {{"name", described::tomlText(m_name->text().trimmed())}});
    }

    void takeText()
    {
        m_typing.stop();
        // The plain text would turn a no-break space into a space.
        m_model.setText(m_text->document()->toRawText().replace(
                            QChar::ParagraphSeparator, m_first.contains("\r\n") ? "\r\n" : "\n"),
                        true);
    }

    bool mayDropChanges()
    {
        return m_model.text() == m_first
               || confirm(this, Tr::tr("Give up the changes to the description?"), {},
                          Tr::tr("&Discard"));
    }

    void draftAgain()
    {
        constexpr std::array<std::optional<CellCoding>, 5> codings{
            std::nullopt, CellCoding::Pixel, CellCoding::Pixel, CellCoding::Character,
            CellCoding::Number};
        const described::DraftOptions options{codings[m_cells->currentIndex()],
                                              m_cells->currentIndex() == 2, m_model.folder()};
        const auto survey =
            mayDropChanges() ? surveyWithProgress(this, m_files, options) : std::nullopt;
        if (survey && *survey && !(*survey)->drafts.empty()) {
            m_draftedAs = m_cells->currentIndex();
            start((*survey)->drafts.front());
        } else if (survey) {
            showError(this, Tr::tr("No description could be drafted."),
                      *survey ? *(*survey)->doubt : survey->error());
        }
        m_cells->setCurrentIndex(m_draftedAs);
    }

    void chooseOthers()
    {
        // Asking for any but the first has them all drafted.
        const auto survey =
            mayDropChanges()
                ? surveyWithProgress(this, {m_levelsPath}, {.folder = m_model.folder(), .pick = 1})
                : std::nullopt;
        if (const auto draft =
                survey && *survey ? chooseLevels(this, m_levelsPath, **survey) : std::nullopt) {
            m_cells->setCurrentIndex(m_draftedAs = 0);
            start(*draft);
        }
    }

    void follow()
    {
        const std::optional<Error> &fault = m_model.fault();
        if (const QString text = QString(m_model.text()).remove(u'\r');
            text != m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n')) {
            const QSignalBlocker quiet(m_text);
            m_text->setPlainText(text);
        }
        QList<QTextEdit::ExtraSelection> marks;
        if (fault && fault->line) {
            QTextEdit::ExtraSelection &mark = marks.emplace_back();
            mark.cursor = QTextCursor(m_text->document()->findBlockByNumber(*fault->line - 1));
            mark.format.setBackground(QColor(255, 60, 70, 70));
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        m_text->setExtraSelections(marks);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!fault);
        m_name->setEnabled(!fault);
        m_isClosed->setEnabled(!fault);
        if (fault) {
            m_message->setText(fault->in(descriptionName).text());
            return;
        }
        const described::Description &description = m_model.game()->description();
        m_name->setText(description.info.name);
        m_isClosed->setChecked(description.requirements.closure != described::Closure::Open);
        QStringList lines;
        std::ranges::transform(description.warnings, std::back_inserter(lines), &Problem::message);
        lines += m_notes;
        m_message->setToolTip(plainToolTip(lines.join(u'\n').left(3000)));
        for (QString &line : lines)
            line = fontMetrics().elidedText(line, Qt::ElideRight, width() * 3 / 2);
        m_message->setText(lines.mid(0, 4).join(u'\n'));
    }

    QString m_path;
    QString m_levelsPath;
    QByteArray m_stored;
    QString m_first;     ///< The text before the user changed it.
    QStringList m_files; ///< Those of a new draft.
    QStringList m_notes;
    int m_draftedAs = 0;
    DescriptionModel m_model;
    QTimer m_typing;
    QLineEdit *m_name = named(Tr::tr("Name of the game"), new QLineEdit);
    QComboBox *m_cells = comboBox(Tr::tr("What the cells are"),
                                  {Tr::tr("Cells: as they seem to be"), Tr::tr("Cells: pixels"),
                                   Tr::tr("Cells: a layer in each colour channel"),
                                   Tr::tr("Cells: characters"), Tr::tr("Cells: numbers")});
    QCheckBox *m_isClosed = new QCheckBox(Tr::tr("&Walls must close each level in"));
    QTabWidget *m_tabs = named(Tr::tr("Description"), new QTabWidget);
    /// Ahead of the tiles, so that it has let go of the old game's level by the time that they mark
    /// it.
    LevelPreview *m_preview = new LevelPreview(m_model);
    TilesPage *m_tiles =
        new TilesPage(m_model, isNew() ? TilesPage::Ids::FollowNames : TilesPage::Ids::Stay);
    QPlainTextEdit *m_text = named(Tr::tr("Text of the description"), new QPlainTextEdit);
    QLabel *m_message = wrapped(named(Tr::tr("Notes on the description"), plainLabel()));
    QDialogButtonBox *m_buttons =
        dialogButtons(*this, isNew() ? Tr::tr("&Save and Open") : Tr::tr("&Save"));
};

} // namespace

bool describeNewGame(QWidget *parent, const QString &levelsPath, const described::Draft &draft)
{
    DescribeDialog dialog(parent, joinPath(draft.folder, descriptionName), levelsPath, {});
    dialog.start(draft);
    return dialog.exec() == QDialog::Accepted;
}

bool editDescriptionAt(QWidget *parent, const QString &path, const QString &levelsPath,
                       std::optional<int> line)
{
    const Result<QByteArray> bytes = readFile(path, limits::descriptionBytes);
    if (!bytes) {
        showError(parent, Tr::tr("It could not be opened."), bytes.error());
        return false;
    }
    DescribeDialog dialog(parent, path, levelsPath, bytes->isEmpty() ? QByteArray("") : *bytes);
    dialog.start(StoredText::decode(*bytes).text, {});
    if (line)
        dialog.goToLine(*line);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace tw
