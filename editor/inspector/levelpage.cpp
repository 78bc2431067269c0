#include "editor/inspector/parts.h"
#include "editor/palette/propertylink.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

namespace tw {
namespace {

class LevelPage final : public InspectorPage
{
public:
    explicit LevelPage(const WindowContext &context)
        : m_context(context), m_workspace(context.workspace)
    {
        setAccessibleName(Tr::tr("Level properties"));
        setLayout(columnLayout({}, noMargins));
    }

    void follow() override
    {
        const Game *game = m_workspace.level() ? m_workspace.level()->game : nullptr;
        const bool isOtherGame = std::exchange(m_game, game) != game;
        const bool isFilled = m_workspace.levelRef() != nullptr;
        if (std::exchange(m_isFilled, isFilled) == isFilled && !isOtherGame && m_content)
            return;
        delete std::exchange(m_content, nullptr);
        m_content = widgetWith(isFilled ? makeRows() : makeEmptyHint());
        layout()->addWidget(m_content);
        m_content->show();
    }

private:
    static QLayout *makeEmptyHint()
    {
        return columnLayout(
            {hintLabel(Tr::tr("Once it holds a level, its name, size and notes appear here.")),
             spareRoom},
            noMargins);
    }

    /// A level that cannot be read has no game, but it can have notes.
    QLayout *makeRows()
    {
        QFormLayout *form = inspectorForm();
        addNameRows(m_workspace, *form);
        if (m_game) {
            addSize(*form);
            addProperties(*form);
            if (m_game->info().playCount)
                addPlayCount(*form);
            if (!m_game->grid().isPattern)
                addBackground(*form);
            for (const AttachmentSpec &spec : m_game->schema().attachments)
                addFormRow(*form, spec.name, makeAttachmentRow(m_context, spec));
            for (const Guide &guide : m_game->guides(*m_workspace.level())) {
                if (!guide.meaning.isEmpty())
                    form->addRow(hintLabel(guide.meaning));
            }
        }
        return columnLayout({form, {makeLevelNotes(m_workspace, m_context.canvas), 1}}, noMargins,
                            metrics::margin);
    }

    void addSize(QFormLayout &form)
    {
        QLabel *size = named(Tr::tr("Size"), plainLabel());
        followLevel(m_workspace, size,
                    [size](const Level &level) { size->setText(sizeText(level.size())); });
        if (!m_game->grid().isResizable) {
            addFormRow(form, Tr::tr("Size"), size);
            return;
        }
        auto *resize = new QToolButton;
        resize->setText(Tr::tr("Resize…"));
        connect(resize, &QToolButton::clicked, m_context.actions["level.resize"],
                &QAction::trigger);
        wrapped(size)->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        form.addRow(
            rowLayout({plainLabel(Tr::tr("Size")), {size, 1}, resize}, noMargins, metrics::margin));
    }

    void addBackground(QFormLayout &form)
    {
        QComboBox *tiles = comboBox(Tr::tr("Background"));
        tiles->setToolTip(Tr::tr("What is left behind when you move or cut part of this level"));
        tiles->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const TileKind &tile : m_game->grid().tiles) {
            if (tile.role != Role::Start && tile.role != Role::Exit)
                tiles->addItem(tile.name, bitsOf(tile.cell));
        }
        followLevel(m_workspace, tiles, [this, tiles](const Level &level) {
            tiles->setCurrentIndex(tiles->findData(
                bitsOf(level.notes.background.value_or(m_workspace.usualBackground()))));
        });
        connect(tiles, &QComboBox::activated, this, [this, tiles] {
            m_workspace.editNotes(Tr::tr("Change Background"), [tiles](Notes &notes) {
                notes.background = Cell{tiles->currentData().toUInt()};
            });
        });
        addFormRow(form, Tr::tr("Background"), tiles);
    }

    void addProperties(QFormLayout &form)
    {
        auto *fields = new FieldForm(form);
        std::vector<FieldSpec> specs = m_game->schema().properties;
        if (const FieldSpec *title = m_game->titleProperty()) // the row for the name edits it
            std::erase_if(specs, [title](const FieldSpec &spec) { return spec.key == title->key; });
        fields->setSpecs(specs);
        followLevel(m_workspace, fields,
                    [fields](const Level &level) { fields->showValues(level.properties); });
        connect(fields, &FieldForm::edited, this,
                [this](const FieldSpec &spec, const Value &value) {
                    PropertyLink(m_workspace, *m_game->schema().property(spec.key)).set(value);
                });
        connect(fields, &FieldForm::finished, this, [this] {
            if (m_workspace.bank())
                m_workspace.bank()->endMerging();
        });
    }

    void addPlayCount(QFormLayout &form)
    {
        const FieldSpec &spec = *m_game->info().playCount;
        QSpinBox *field = spinBox(spec.name, 0, limits::levels);
        field->setSpecialValueText(Tr::tr("not set"));
        field->setToolTip(spec.help);
        followLevel(m_workspace, field, [this, field](const Level &) {
            showValue(field, m_workspace.bank()->bank().playCount.value_or(0));
        });
        connect(field, &QSpinBox::valueChanged, this, [this](int count) {
            BankDocument &document = *m_workspace.bank();
            Bank next = document.bank();
            next.playCount = count > 0 ? std::optional(count) : std::nullopt;
            document.editBank(Tr::tr("Change Levels Played"), next, document.focus().slot,
                              "playCount");
        });
        addFormRow(form, spec.name, field);
    }

    const WindowContext &m_context;
    Workspace &m_workspace;
    QWidget *m_content = nullptr;
    /// What that was made for.
    const Game *m_game = nullptr;
    bool m_isFilled = false;
};

} // namespace

InspectorPage *makeLevelPage(const WindowContext &context)
{
    return new LevelPage(context);
}

} // namespace tw
