#include "editor/bench/comparedialog.h"

#include "editor/bench/comparison.h"
#include "editor/files/fileprogress.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/picturebox.h"
#include "editor/widgets/progress.h"
#include "io/merge/versions.h"
#include "model/base/tr.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tw {

namespace {

class CompareDialog final : public QDialog
{
public:
    CompareDialog(const WindowContext &context, Comparison comparison, const QString &otherName)
        : QDialog(context.window), m_comparison(std::move(comparison)), m_list(new QListWidget)
    {
        setWindowTitle(Tr::tr("Compare"));
        m_list->setAccessibleName(Tr::tr("Levels that differ"));
        m_list->setWordWrap(true);
        m_list->setFixedWidth(scaledWithText(*this, 190));
        for (const LevelChange &change : m_comparison.changes)
            m_list->addItem(change.heading());
        auto *pictures = new PictureBox(
            Tr::tr("Both versions"), [this, &context](QPainter &painter, QSize size) {
                painter.drawImage(0, 0,
                                  m_comparison.pictureOf(shown() ? *shown() : LevelChange(),
                                                         context.workspace.look(), size,
                                                         canvasGround(palette())));
            });
        auto *details = new QPlainTextEdit;
        details->setAccessibleName(Tr::tr("What differs"));
        details->setReadOnly(true);
        details->setTabChangesFocus(true);
        details->setFixedHeight(6 * fontMetrics().lineSpacing());
        QDialogButtonBox *buttons = dialogButtons(*this, Tr::tr("Go to This Level"));
        buttons->button(QDialogButtonBox::Cancel)->setText(Tr::tr("Close"));

        auto *grid = new QGridLayout(this);
        grid->addWidget(m_list, 0, 0, 3, 1);
        for (int column = 1; const QString &name : {otherName, Tr::tr("In the window now")}) {
            auto *heading = new ElidedLabel(name);
            heading->setText(name);
            heading->setAlignment(Qt::AlignCenter);
            grid->addWidget(heading, 0, column);
            grid->setColumnStretch(column++, 1);
        }
        grid->addWidget(pictures, 1, 1, 1, 2);
        grid->addWidget(details, 2, 1, 1, 2);
        grid->addWidget(buttons, 3, 0, 1, 3);
        grid->setRowStretch(1, 1);
        resize(context.window->size() * 0.9);

        const auto follow = [this, pictures, details, buttons] {
            const QStringList lines =
                shown() ? QStringList{shown()->heading()} + m_comparison.linesOf(*shown())
                        : QStringList();
            details->setPlainText((lines + m_comparison.bankLines()).join(u'\n'));
            buttons->button(QDialogButtonBox::Ok)->setEnabled(shown() && shown()->after);
            pictures->update();
        };
        connect(m_list, &QListWidget::currentRowChanged, this, follow);
        const auto own = std::ranges::find(
            m_comparison.changes, context.workspace.bank()->focus().slot, &LevelChange::after);
        m_list->setCurrentRow(own == m_comparison.changes.end()
                                  ? 0
                                  : static_cast<int>(own - m_comparison.changes.begin()));
        follow();
    }

    const LevelChange *shown() const
    {
        return m_list->currentRow() < 0 ? nullptr : &m_comparison.changes[m_list->currentRow()];
    }

private:
    Comparison m_comparison;
    QListWidget *m_list;
};

void compareWith(const WindowContext &context, const Bank &other, const Format *otherFormat,
                 const Bank &own, const QString &otherName)
{
    const Storage storage = storageOf({otherFormat, context.workspace.bank()->format()});
    auto compared = runWithProgress(context.window, Tr::tr("Comparing…"),
                                    [other, own, storage](const std::stop_token &) {
                                        return Comparison::of(other, own, storage);
                                    });
    if (!compared)
        return;
    if (!*compared) {
        showError(context.window, Tr::tr("They could not be compared."), compared->error());
    } else if ((*compared)->isEmpty()) {
        showNote(context.window, Tr::tr("The levels do not differ."));
    } else if (CompareDialog dialog(context, std::move(**compared), otherName);
               dialog.exec() == QDialog::Accepted) {
        context.workspace.goTo(*dialog.shown()->after);
        context.workspace.setStage(Stage::Level);
    }
}

void compareWithPath(const WindowContext &context, const QString &path)
{
    const std::optional<Result<Opened>> opened =
        path.isEmpty() ? std::nullopt : openWithProgress(context.window, path);
    if (!opened)
        return;
    if (!*opened || !(*opened)->loaded.damage.empty()) {
        showError(context.window, Tr::tr("It could not be opened."),
                  *opened ? (*opened)->loaded.damage.front() : opened->error());
        return;
    }
    const Bank &other = (*opened)->loaded.bank;
    const BankDocument &document = *context.workspace.bank();
    // A lone level is another version of the one being edited.
    if (const Slot slot = document.focus().slot;
        (*opened)->format->info().capacity == 1 && document.bank().find(slot))
        compareWith(context, {{{slot, other.levels.begin()->second}}}, (*opened)->format,
                    {{{slot, *document.bank().find(slot)}}}, path);
    else
        compareWith(context, other, (*opened)->format, document.bank(), path);
}

} // namespace

void addCompareCommands(const WindowContext &context)
{
    const CommandMenu menu = context.actions.in(Menu::Test).submenu(Tr::tr("Compare With"));
    menu.add({"test.compareSaved", Tr::tr("What Was Last Saved…"), "Ctrl+K"}, context.hasBank(),
             [&context] {
                 compareWith(context, context.workspace.bank()->savedBank(),
                             context.workspace.bank()->format(), context.workspace.bank()->bank(),
                             Tr::tr("As last saved"));
             });
    menu.add({"test.compareFile", Tr::tr("Another File…"), "Ctrl+Shift+K"}, context.hasBank(),
             [&context] { compareWithPath(context, context.files.askForFile()); });
    menu.add({"test.compareFolder", Tr::tr("Another Folder…")}, context.hasBank(), [&context] {
        compareWithPath(context, QFileDialog::getExistingDirectory(
                                     context.window, Tr::tr("Compare"), lastFolder()));
    });
}

} // namespace tw
