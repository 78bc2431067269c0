#include "editor/play/playkeys.h"
#include "editor/settings/settingspage.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "io/disk/disksource.h"
#include "io/disk/writer.h"
#include "io/formats/tooltypes/tooltypes.h"
#include "io/platform/process.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QKeyEvent>

namespace tw {
namespace {

constexpr int keysPerControl = 3;

/// Pressed, it takes the next key. Escape leaves it with none.
class KeyButton final : public QPushButton
{
public:
    using Take = std::function<void(std::optional<KeyBinding>)>;

    KeyButton(const QString &name, std::optional<KeyBinding> key, Take take)
        : m_key(key), m_take(std::move(take))
    {
        setAccessibleName(name);
        setCheckable(true);
        setAutoDefault(false);
        connect(this, &QPushButton::toggled, this, [this] { showKey(); });
        showKey();
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (!isChecked()
            || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
            return QPushButton::event(event);
        event->accept();
        if (const auto *key = static_cast<QKeyEvent *>(event); event->type() == QEvent::KeyPress) {
            m_key = key->key() == Qt::Key_Escape
                        ? std::nullopt
                        : std::optional(KeyBinding::fromEvent(
                              key->key(), sys::keyModifiersOf(key->key(), key->modifiers()),
                              sys::keyPlaceOf(key->nativeScanCode())));
            setChecked(false);
            m_take(m_key);
        }
        return true;
    }

private:
    void showKey()
    {
        setText(isChecked() ? Tr::tr("Press a key…")
                : m_key     ? m_key->name().replace("&", "&&")
                            : QString("\u2013"));
    }

    std::optional<KeyBinding> m_key;
    Take m_take;
};

class PlayKeysPage final : public SettingsPage
{
public:
    explicit PlayKeysPage(const Game *first)
    {
        for (const Game *each : catalogue().games()) {
            if (!each->isPlayable())
                continue;
            m_playable.push_back(each);
            for (const KeyOption &option : each->info().keyOptions) {
                m_options[option.key] = new QCheckBox(option.name);
                if (each->info().keyFileFormat == toolTypesFormat)
                    m_toolTypesOption = m_options[option.key];
            }
            m_games->addItem(each->name());
            if (each == first)
                m_games->setCurrentIndex(m_games->count() - 1);
            m_keys[each] = PlayKeys::saved(*each);
        }

        QPushButton *reset = pushButton(Tr::tr("&Reset"), [this] {
            m_keys[&game()] = PlayKeys::defaults(game());
            showKeys();
        });
        QBoxLayout *toolTypes =
            rowLayout({{hintLabel(Tr::tr("Tool types set the keys of both snake games.")), 1},
                       pushButton(Tr::tr("&Import Tool Types…"), [this] { importToolTypes(); }),
                       pushButton(Tr::tr("&Export Tool Types…"), [this] { exportToolTypes(); })});
        QLabel *hint = hintLabel(Tr::tr("Press a button, then the key. Esc leaves it with none. In "
                                        "play, these keys come before shortcuts such as R and P."));
        QBoxLayout *column = columnLayout({rowLayout({{m_games, 1}, reset}), {m_area, 1}, hint});
        setLayout(column);
        for (const auto &[key, box] : m_options) {
            box->setChecked(savedKeyOption(key).get());
            column->addWidget(box);
        }
        column->addLayout(toolTypes);
        connect(m_games, &QComboBox::currentIndexChanged, this, &PlayKeysPage::showKeys);
        showKeys();
    }

private:
    const Game &game() const { return *m_playable[m_games->currentIndex()]; }

    void showKeys()
    {
        auto *table = new QWidget;
        auto *grid = new QGridLayout(table);
        for (int row = 0; const ControlSpec &spec : game().info().controls) {
            std::vector<KeyBinding> &bound = m_keys[&game()].bindings[spec.control];
            // The buttons keep their places while the list between them has no holes.
            const auto shown =
                std::make_shared<std::array<std::optional<KeyBinding>, keysPerControl>>();
            std::copy_n(bound.begin(), std::min(bound.size(), shown->size()), shown->begin());
            grid->addWidget(plainLabel(spec.name), row, 0);
            for (int i = 0; i < keysPerControl; ++i) {
                const auto take = [this, &bound, shown, i](std::optional<KeyBinding> key) {
                    (*shown)[i] = key;
                    bound.clear();
                    for (const std::optional<KeyBinding> &each : *shown) {
                        if (each)
                            bound.push_back(*each);
                    }
                    Q_EMIT changed();
                };
                grid->addWidget(new KeyButton(Tr::tr("%1, key %2").arg(spec.name).arg(i + 1),
                                              (*shown)[i], take),
                                row, i + 1);
            }
            ++row;
        }
        grid->setRowStretch(grid->rowCount(), 1);
        m_area->setWidget(table);
        Q_EMIT changed();
    }

    QStringList clashes() const override
    {
        QStringList lines;
        for (const Game *each : m_playable) {
            std::map<QString, QString> users;
            for (const ControlSpec &spec : each->info().controls) {
                for (const KeyBinding &key : m_keys.at(each).bindings.at(spec.control)) {
                    if (const auto [user, isFirst] = users.emplace(key.text(), spec.name);
                        !isFirst && user->second != spec.name)
                        lines.append(Tr::tr("%1: %2 is both \"%3\" and \"%4\".")
                                         .arg(each->name(), key.name(), user->second, spec.name));
                }
            }
        }
        return lines;
    }

    void apply() override
    {
        for (const auto &[each, keys] : m_keys)
            keys.save(*each);
        for (const auto &[key, box] : m_options)
            savedKeyOption(key).set(box->isChecked());
    }

    void importToolTypes()
    {
        const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Import Tool Types"));
        if (path.isEmpty())
            return;
        const Result<ToolTypes> read = readToolTypes(DiskSource().file(path).value_or(Blob()));
        if (!read) {
            showError(this, Tr::tr("The keys could not be imported."), read.error().in(path));
            return;
        }
        for (auto &[each, keys] : m_keys) {
            if (each->info().keyFileFormat != toolTypesFormat)
                continue;
            for (const Direction direction : allDirections) {
                for (auto &binding : keys.bindings)
                    std::erase(binding.second, read->key(direction));
                keys.bindings[controlFor(direction)] = {read->key(direction)};
            }
        }
        m_toolTypesOption->setChecked(read->backOnSelf);
        showKeys();
    }

    void exportToolTypes()
    {
        const QString path = QFileDialog::getSaveFileName(this, Tr::tr("Export Tool Types"));
        if (path.isEmpty())
            return;
        const auto takesThem = [](const Game *each) {
            return each->info().keyFileFormat == toolTypesFormat;
        };
        PlayKeys &keys =
            m_keys[takesThem(&game()) ? &game() : *std::ranges::find_if(m_playable, takesThem)];
        ToolTypes toolTypes{.backOnSelf = m_toolTypesOption->isChecked()};
        for (const Direction direction : allDirections) {
            if (const std::vector<KeyBinding> &bound = keys.bindings[controlFor(direction)];
                !bound.empty())
                toolTypes.key(direction) = bound.front();
        }
        const Result<QByteArray> text = writeToolTypes(toolTypes);
        if (const Status written = text ? writeFile(path, *text) : text.error(); !written)
            showError(this, Tr::tr("The keys could not be exported."), written.error());
    }

    std::map<const Game *, PlayKeys> m_keys;
    QComboBox *m_games = comboBox(Tr::tr("Game"));
    QScrollArea *m_area = plainScrolling(new QScrollArea);
    std::map<QString, QCheckBox *> m_options; ///< By `KeyOption::key`.
    QCheckBox *m_toolTypesOption = nullptr;   ///< The one option that tool types hold.
    std::vector<const Game *> m_playable;
};

} // namespace

SettingsPage *makePlayKeysPage(const Game *first)
{
    return new PlayKeysPage(first);
}

} // namespace tw
