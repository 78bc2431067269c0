#include "editor/settings/settingsdialog.h"

#include "editor/actions/actions.h"
#include "editor/files/commandfield.h"
#include "editor/files/gamecommand.h"
#include "editor/preferences/language.h"
#include "editor/settings/settingspage.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QDir>
#include <QFormLayout>
#include <QTabBar>
#include <QTabWidget>

namespace tw {
namespace {

class GeneralPage final : public SettingsPage
{
public:
    explicit GeneralPage(const Actions &actions)
        : m_language(comboBox(Tr::tr("Language"), {Tr::tr("As the system")}))
    {
        for (const QString &code : languages())
            m_language->addItem(code == "en" ? "English" : QLocale(code).nativeLanguageName(),
                                code);
        m_language->setCurrentIndex(std::max(0, m_language->findData(savedLanguage.get())));
        auto *form = new QFormLayout(this);
        addChoice(*form, actions.startingWith("theme."));
        const QList<QAction *> chapters = actions.startingWith("look.chapter");
        QList<QAction *> looks = actions.startingWith("look.");
        looks.removeIf([&](QAction *look) { return chapters.contains(look); });
        const QComboBox *look = addChoice(*form, looks);
        QComboBox *chapter = addChoice(*form, chapters);
        // The first look is the game's own, which has no chapters.
        chapter->setEnabled(look->currentIndex() > 0);
        connect(look, &QComboBox::activated, chapter,
                [chapter](int index) { chapter->setEnabled(index > 0); });
        form->addRow(
            QString(),
            hintLabel(Tr::tr("A look draws levels in a colour scheme. It changes no file.")));
        form->addRow(Tr::tr("&Language"), m_language);
        form->addRow(
            QString(),
            hintLabel(Tr::tr("It changes at the next start. The translations are machine-made.")));
        form->addRow(headingLabel(Tr::tr("Commands that start the real games")));
        form->addRow(hintLabel(Tr::tr("Run in the Real Game asks for one in each folder. Empty a "
                                      "command to be asked again.")));
        form->addRow(makeCommandList());
    }

    void apply() override
    {
        for (const auto &[row, choice] : m_chosen)
            choice->trigger();
        savedLanguage.set(m_language->currentData().toString());
        for (auto &[command, field] : m_commands) {
            if (std::exchange(command.words, field->words()) == field->words())
                continue;
            command.source = command.source.isEmpty() ? command.folder : command.source;
            command.accept();
        }
    }

private:
    /// One of several commands, which are called "Group: choice".
    QComboBox *addChoice(QFormLayout &form, const QList<QAction *> &choices)
    {
        QComboBox *box = comboBox(choices.first()->text().section(": ", 0, 0));
        for (const QAction *choice : choices) {
            box->addItem(choice->text().section(": ", 1));
            if (choice->isChecked())
                box->setCurrentIndex(box->count() - 1);
        }
        connect(
            box, &QComboBox::activated, this,
            [this, choices, row = form.rowCount()](int index) { m_chosen[row] = choices[index]; });
        form.addRow(box->accessibleName(), box);
        return box;
    }

    QWidget *makeCommandList()
    {
        QBoxLayout *column = columnLayout({}, noMargins);
        QWidget *list = widgetWith(column);
        for (const GameCommand &command : GameCommand::accepted()) {
            const QString name =
                Tr::tr("%1 in %2")
                    .arg(command.gameId,
                         QDir::toNativeSeparators(command.source.isEmpty() ? command.folder
                                                                           : command.source));
            const auto check = [command](const QStringList &words) -> Result<QStringList> {
                const Status sound = words == command.words ? Done{} : checkLaunchWords(words);
                return sound ? Result(words) : sound.error();
            };
            m_commands.emplace_back(command, new CommandField(name, command.words, check));
            column->addWidget(plainLabel(name));
            column->addWidget(m_commands.back().second);
        }
        column->addStretch();
        QScrollArea *area = plainScrolling(new QScrollArea);
        area->setWidget(list);
        list->setAutoFillBackground(false);
        area->viewport()->setAutoFillBackground(false);
        return area;
    }

    QComboBox *m_language;
    std::map<int, QAction *> m_chosen; ///< By their rows in the form.
    std::vector<std::pair<GameCommand, CommandField *>> m_commands;
};

} // namespace

void editSettings(QWidget *parent, const Actions &actions, const Game *game)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Settings"));
    const std::array<SettingsPage *, 3> pages{new GeneralPage(actions), makeShortcutsPage(actions),
                                              makePlayKeysPage(game)};
    auto *tabs = named(Tr::tr("Settings"), new QTabWidget);
    tabs->tabBar()->setAccessibleName(Tr::tr("Settings"));
    tabs->addTab(pages[0], Tr::tr("&General"));
    tabs->addTab(pages[1], Tr::tr("&Shortcuts"));
    tabs->addTab(pages[2], Tr::tr("&Play-test Keys"));
    QLabel *clashes = wrapped(named(Tr::tr("Clashes"), headingLabel({})));
    QDialogButtonBox *buttons = dialogButtons(dialog, Tr::tr("OK"));

    const auto showClashes = [pages, clashes, buttons] {
        QStringList lines;
        for (const SettingsPage *page : pages)
            lines += page->clashes();
        clashes->setText(lines.mid(0, 3).join(u'\n'));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(lines.isEmpty());
    };
    for (SettingsPage *page : pages) {
        QObject::connect(page, &SettingsPage::changed, &dialog, showClashes);
        QObject::connect(&dialog, &QDialog::accepted, page, &SettingsPage::apply);
    }
    showClashes();

    dialog.setLayout(columnLayout({{tabs, 1}, clashes, buttons}));
    dialog.resize(680, 520);
    pages[1]->findChild<QLineEdit *>()->setFocus(); // for when its tab is chosen
    pages[0]->findChild<QComboBox *>()->setFocus();
    dialog.exec();
}

} // namespace tw
