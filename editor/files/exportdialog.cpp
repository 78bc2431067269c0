#include "editor/files/exportdialog.h"

#include "editor/document/room.h"
#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"
#include "model/convert/convertible.h"
#include "model/games/catalogue.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace tw {
namespace {

/// A bank with the slots that `levels` will have in `game`, for asking formats about it.
Bank standInFor(const Bank &levels, const Game &game)
{
    const LevelRef standIn(game, {}, [] { return Result<Level>(Error()); });
    Bank bank;
    for (const Slot slot : levels.filledSlots()) {
        if (game.info().hasSlot(slot))
            bank.put(slot, standIn);
        else if (levels.levels.size() == 1)
            bank.put(Slot::First, standIn);
    }
    return bank;
}

QString useOf(const Format *format)
{
    if (!format)
        return Tr::tr("Nothing is written. You can look the levels over, and save them later.");
    const FormatInfo &info = format->info();
    if (info.isArchive)
        return Tr::tr("For players, who unpack it into their game.");
    if (info.game)
        return Tr::tr("The form in which %1 reads its levels.").arg(info.game->name());
    return info.holdsNotes ? Tr::tr("One file with everything in it, to open in Tilewright.")
                           : Tr::tr("To edit in Tiled. Tilewright reads it back.");
}

class ExportDialog final : public QDialog
{
public:
    ExportDialog(QWidget *window, const BankDocument &document, ExportStart start)
        : QDialog(window), m_bank(document.bankWithWins()), m_focused(document.focus().slot)
    {
        setWindowTitle(Tr::tr("Export"));
        layOut();
        offerLevels(start);
        offerGames();
        if (start == ExportStart::AnotherGame)
            m_games->setCurrentIndex(1);
        offerKinds();
        for (QRadioButton *extent : {m_all, m_one, m_some})
            connect(extent, &QRadioButton::toggled, this, &ExportDialog::followLevels);
        for (QSpinBox *end : {m_first, m_last})
            connect(end, &QSpinBox::valueChanged, this, &ExportDialog::followLevels);
        connect(m_games, &QComboBox::currentIndexChanged, this, &ExportDialog::offerKinds);
        connect(m_kinds, &QListWidget::currentRowChanged, this, &ExportDialog::explain);
        m_kinds->setFocus();
    }

    ExportChoice choice() const
    {
        ExportChoice made{levels(), Slot::First, game(), format()};
        const LevelRef *focused = m_bank.find(m_focused);
        made.shown = (focused ? made.levels.slotOf(focused->id()) : std::nullopt)
                         .value_or(made.levels.filledSlots().front());
        return made;
    }

private:
    const Game *game() const { return m_targets[std::max(0, m_games->currentIndex())]; }
    const Format *format() const
    {
        return m_kinds->currentRow() < 0 ? nullptr : m_formats[m_kinds->currentRow()];
    }

    Bank levels() const
    {
        if (m_all->isChecked())
            return m_bank;
        const Slot first = m_one->isChecked() ? m_focused : Slot{m_first->value()};
        const Slot last = m_one->isChecked() ? m_focused : Slot{m_last->value()};
        // Without a mapping the levels stay as they are, which cannot fail.
        return convert(Convertibles::of(m_bank).picked(first, last), {})->bank;
    }

    void layOut()
    {
        auto *extents = new QButtonGroup(this);
        for (QRadioButton *extent : {m_all, m_one, m_some})
            extents->addButton(extent);
        auto *column = columnLayout({}, {}, metrics::gap);
        const auto addHeading = [column](const QString &text) {
            if (column->count() > 0)
                column->addSpacing(metrics::margin);
            column->addWidget(headingLabel(text));
        };
        if (m_bank.levels.size() > 1) {
            addHeading(Tr::tr("Which levels?"));
            column->addWidget(m_all);
            column->addWidget(m_one);
            column->addLayout(
                rowLayout({m_some, m_first, plainLabel(QString(u'\u2013')), m_last, spareRoom}));
        } else {
            for (QWidget *unneeded :
                 std::array<QWidget *, 5>{m_all, m_one, m_some, m_first, m_last}) {
                unneeded->setParent(this);
                unneeded->hide();
            }
        }
        addHeading(Tr::tr("For which game?"));
        column->addWidget(m_games);
        addHeading(Tr::tr("As what?"));
        column->addWidget(m_kinds, 1);
        column->addWidget(m_hint);
        column->addWidget(m_buttons);
        setLayout(column);
        m_hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
        m_hint->setAlignment(Qt::AlignTop);
        m_kinds->setMinimumHeight(scaledWithText(*this, 8 * metrics::row + metrics::gap));
        setMinimumWidth(scaledWithText(*this, 460));
    }

    void offerLevels(ExportStart start)
    {
        const bool isFilled = m_bank.find(m_focused) != nullptr;
        m_all->setText(
            (m_bank.find(Slot::Menu) ? Tr::tr("&All %1, and the menu") : Tr::tr("&All %1"))
                .arg(m_bank.count()));
        m_one->setText(Tr::tr("&Only this one: %1").arg(slotName(m_focused)));
        m_one->setEnabled(isFilled);
        const bool isOne = start == ExportStart::ThisLevel && isFilled;
        (isOne ? m_one : m_all)->setChecked(true);
        for (QSpinBox *end : {m_first, m_last}) {
            end->setMaximum(std::max(1, m_bank.highestNumber()));
            end->setEnabled(false);
        }
        m_last->setValue(std::min(m_last->maximum(), mostSlotsFor(nullptr)));
    }

    void followLevels()
    {
        for (QSpinBox *end : {m_first, m_last})
            end->setEnabled(m_some->isChecked());
        offerGames();
        offerKinds();
    }

    void offerGames()
    {
        const QSignalBlocker quiet(m_games);
        const Game *wanted = m_targets.empty() ? nullptr : game();
        const Game *own = soleGameOf(levels());
        m_games->clear();
        m_targets = {nullptr};
        m_games->addItem(own ? Tr::tr("%1, unchanged").arg(own->name())
                             : Tr::tr("Each level's own, unchanged"));
        for (const Game *each : catalogue().games()) {
            if (own && own->id() == each->id())
                continue;
            m_targets.push_back(each);
            m_games->addItem(Tr::tr("Convert to %1").arg(each->name()));
            if (each == wanted)
                m_games->setCurrentIndex(m_games->count() - 1);
        }
    }

    void offerKinds()
    {
        const Format *wanted = m_gameOfKinds == game() ? format() : nullptr;
        m_gameOfKinds = game();
        const Bank bank = game() ? standInFor(levels(), *game()) : levels();
        {
            const QSignalBlocker quiet(m_kinds);
            m_kinds->clear();
            m_formats = bank.levels.empty() ? std::vector<const Format *>()
                                            : formatsHolding(bank, ExportPurpose::Copy);
            for (const Format *each : m_formats) {
                const FormatInfo &info = each->info();
                m_kinds->addItem(info.isFolder()
                                     ? info.name
                                     : Tr::tr("%1 (%2)").arg(info.name, u'.' + info.extension));
            }
            if (game() && !bank.levels.empty() && canBeSaved(bank)) {
                m_formats.push_back(nullptr);
                m_kinds->addItem(Tr::tr("A new window, without a file"));
            }
            const auto kept = std::ranges::find(m_formats, wanted);
            m_kinds->setCurrentRow(
                wanted && kept != m_formats.end() ? static_cast<int>(kept - m_formats.begin()) : 0);
        }
        m_isTooLong = !bank.levels.empty() && !canBeSaved(bank);
        explain();
    }

    void explain()
    {
        const bool isPossible = m_kinds->currentRow() >= 0;
        QStringList sentences{isPossible ? useOf(format()) : Tr::tr("Those slots hold no levels.")};
        if (m_isTooLong)
            sentences.append(
                Tr::tr("For a .dlv, choose at most %1 levels.").arg(mostSlotsFor(nullptr)));
        if (isPossible && game())
            sentences.append(Tr::tr("You will see a preview first."));
        m_hint->setText(sentences.join(u' '));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
    }

    const Bank m_bank;
    const Slot m_focused;
    std::vector<const Game *> m_targets;   ///< One for each entry of `m_games`.
    std::vector<const Format *> m_formats; ///< One for each row of `m_kinds`.
    const Game *m_gameOfKinds = nullptr;   ///< The game that those are for.
    bool m_isTooLong = false;
    QRadioButton *m_all = new QRadioButton;
    QRadioButton *m_one = new QRadioButton;
    QRadioButton *m_some = new QRadioButton(Tr::tr("&Levels"));
    QSpinBox *m_first = spinBox(Tr::tr("First level"), 1, 1);
    QSpinBox *m_last = spinBox(Tr::tr("Last level"), 1, 1);
    QComboBox *m_games = comboBox(Tr::tr("Game"));
    QListWidget *m_kinds = listWidget(Tr::tr("Kind of file"));
    QLabel *m_hint = hintLabel();
    QDialogButtonBox *m_buttons = dialogButtons(*this, Tr::tr("Continue"));
};

} // namespace

std::optional<ExportChoice> askWhatToExport(QWidget *window, const BankDocument &document,
                                            ExportStart start)
{
    ExportDialog dialog(window, document, start);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace tw
